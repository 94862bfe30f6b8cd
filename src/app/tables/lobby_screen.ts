import { reasonOf } from "../../core/refusal.ts";
import { dayOf } from "../../formats/dates.ts";
import type { Game } from "../../games/game.ts";
import { loadedGames } from "../../games/mod.ts";
import { timestamp } from "../../platform/clock.ts";
import type { OpenedGame } from "../../store/saves.ts";
import { keyOf } from "../../tui/input.ts";
import { Menu } from "../../tui/menu.ts";
import { tabulate } from "../../tui/text.ts";
import { dailyTablePage } from "../challenges/daily_table.ts";
import { choose, showPage, showWarnings, tell } from "../shell/dialogs.ts";
import { type Hints, isInput } from "../shell/stage.ts";
import type { Lobby } from "./lobby.ts";
import { drawLobby, drawLobbyTitle } from "./lobby_picture.ts";
import { fixedRows, type LobbyRow, saveRow, tableRow, tableSavesOf } from "./lobby_rows.ts";
import { Table, tableSizes } from "./table.ts";
import { sayLine, TALK_KEY } from "./talk.ts";
import { visitTable } from "./visit_table.ts";
import type { Visitor } from "./visitor.ts";

/** Shows the tables until the visitor goes on to the arcade or, if the host, closes the lobby. */
export async function showLobby(visitor: Visitor, lobby: Lobby): Promise<void> {
  while (true) {
    const choice = await chooseRow(visitor, lobby);
    if (choice === null) return;
    const { subject, sits } = choice;
    if (subject instanceof Table) await visitTable(visitor, subject, sits);
    else if (typeof subject !== "string") await resumeAtTable(visitor, lobby, subject);
    else if (subject === "challenge") await challenge(visitor, lobby);
    else {
      const game = await chooseGame(visitor, "OPEN A TABLE");
      if (game !== null) await openTable(visitor, lobby, game);
    }
  }
}

export function openTable(visitor: Visitor, lobby: Lobby, game: Game): Promise<void> {
  return sitAt(visitor, () => lobby.openToAll(visitor, game));
}

/** Asks for a rival and a game, and waits for the rival at a new table. */
async function challenge(visitor: Visitor, lobby: Lobby): Promise<void> {
  const [{ stage }, backdrop] = [visitor.arcade, drawLobbyTitle(visitor)];
  const others = lobby.visitors.filter((other) => other !== visitor);
  if (others.length === 0) return await tell(stage, backdrop, "CHALLENGE", "Nobody else is here.");
  const labels = tabulate(others.map((other) => [other.name, lobby.activityOf(other)]), "ll");
  const rival = await choose<Visitor | null>(stage, backdrop, {
    title: "CHALLENGE",
    items: others.map((other, index) => [labels[index], other]),
    escape: ["back", null],
  });
  if (rival === null) return;
  const game = await chooseGame(visitor, `CHALLENGE ${rival.name}`);
  if (game !== null) await sitAt(visitor, () => lobby.openChallenge(visitor, rival, game));
}

/** Resumes `saved` at its table, which the other player may have opened from their own copy. */
export function resumeAtTable(visitor: Visitor, lobby: Lobby, saved: OpenedGame): Promise<void> {
  return sitAt(
    visitor,
    () => lobby.tableOf(saved) ?? lobby.open(saved.game, saved.settings, saved),
  );
}

async function sitAt(visitor: Visitor, findTable: () => Table): Promise<void> {
  try {
    await visitTable(visitor, findTable(), true);
  } catch (error) {
    visitor.arcade.warnings.push(reasonOf(error));
  }
}

/** Shows the lobby until a row is chosen. Returns null if the visitor leaves it. */
async function chooseRow(
  visitor: Visitor,
  lobby: Lobby,
): Promise<{ subject: LobbyRow["subject"] | "challenge"; sits: boolean } | null> {
  const { arcade, arcade: { stage }, showInvitation } = visitor;
  const backdrop = drawLobbyTitle(visitor);
  const fixed = fixedRows(visitor);
  const saves = tableSavesOf(visitor);
  let selected: LobbyRow["subject"] | undefined;
  using _viewing = lobby.addViewer(stage);
  while (true) {
    await showWarnings(arcade, backdrop);
    const rows: LobbyRow[] = [
      ...fixed,
      ...[...lobby.tables].map((table) => tableRow(visitor, table)),
      ...saves.filter((saved) => lobby.tableOf(saved) === undefined).map(saveRow),
    ];
    const isChallenge = (subject: LobbyRow["subject"]): subject is Table =>
      subject instanceof Table && subject.challenge?.rival === visitor;
    const inviting = rows.find(({ subject }) => isChallenge(subject)) ??
      rows.find(({ isInviting }) => isInviting);
    // Until a key is pressed, the selection is on a table that wants a player.
    const index = rows.findIndex(({ subject }) => subject === (selected ?? inviting?.subject));
    const menu = new Menu(rows.map(({ title }) => title), index);
    const { subject, action } = rows[menu.selected];
    const hints: Hints = [
      ["↑↓", "choose"],
      ["Enter", action],
      subject instanceof Table && subject.hasRoom && ["W", "watch"],
      isChallenge(subject) ? ["D", "decline"] : ["C", "challenge"],
      ["T", "talk"],
      ["R", "daily"],
      showInvitation && ["I", "invitation"],
      showInvitation ? ["Esc", "close the lobby"] : ["Ctrl-C", "leave"],
    ];
    const input = await stage.next((canvas) => {
      drawLobby(canvas, lobby, visitor, rows, menu.selected);
      return hints;
    });
    if (!isInput(input)) continue;
    const key = keyOf(input);
    const isChosen = menu.handle(input) !== null;
    const chosenBefore = selected;
    selected = rows[menu.selected].subject;
    if (key === "escape" || (isChosen && selected === "out")) return null;
    if (key === "i") await showInvitation?.(backdrop);
    if (key === "r") {
      await showPage(stage, dailyTablePage(arcade.sharedFolder, loadedGames(), dayOf(timestamp())));
    }
    if (key === "c") return { subject: "challenge", sits: true };
    if (key === "d" && isChallenge(selected)) selected.endChallenge(`${visitor.name} declines.`);
    if (key === "t" || key === TALK_KEY) {
      await sayLine(visitor, lobby.talk, "TALK TO THE LOBBY", backdrop);
      // Talking is no choice of a row, so the selection goes on following invitations.
      selected = chosenBefore;
      continue;
    }
    const isOpen = !(selected instanceof Table) || lobby.tables.has(selected);
    if (isOpen && (isChosen || (key === "w" && selected instanceof Table))) {
      return { subject: selected, sits: isChosen };
    }
  }
}

function chooseGame(visitor: Visitor, title: string): Promise<Game | null> {
  const games = loadedGames().filter((game) => tableSizes(game).length > 0);
  const labels = tabulate(
    games.map((game) => {
      const sizes = new Set([tableSizes(game)[0], tableSizes(game).at(-1)]);
      const timing = game.realTime ? "real time" : "in turns";
      return [game.ui.title, `${[...sizes].join(" to ")} seats`, timing];
    }),
    "lll",
  );
  return choose<Game | null>(visitor.arcade.stage, drawLobbyTitle(visitor), {
    title,
    items: games.map((game, index) => [labels[index], game]),
    escape: ["back", null],
  });
}
