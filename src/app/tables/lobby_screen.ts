import { reasonOf } from "../../core/refusal.ts";
import { dayOf } from "../../formats/dates.ts";
import { nameKey } from "../../formats/names.ts";
import { hasRemoteSeat } from "../../formats/save.ts";
import type { Game } from "../../games/game.ts";
import { loadedGames } from "../../games/mod.ts";
import { timestamp } from "../../platform/clock.ts";
import { type OpenedGame, openSaves } from "../../store/saves.ts";
import { keyOf } from "../../tui/input.ts";
import { Menu } from "../../tui/menu.ts";
import { tabulate } from "../../tui/text.ts";
import { dailyTablePage, finishersOf } from "../challenges/daily_run.ts";
import { choose, showPage, showWarnings, tell } from "../shell/dialogs.ts";
import { type Hints, isInput } from "../shell/stage.ts";
import type { Lobby } from "./lobby.ts";
import { drawLobby, drawLobbyTitle, type LobbyRow } from "./lobby_picture.ts";
import { Table, tableSizes } from "./table.ts";
import { visitTable } from "./table_screen.ts";
import { sayLine, TALK_KEY } from "./talk.ts";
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

function fixedRows({ arcade }: Visitor): LobbyRow[] {
  const open: LobbyRow = {
    subject: "open",
    title: "OPEN A TABLE",
    about: "Choose a game. Friends or bots take the other seats",
    action: "select",
  };
  if (arcade.guest === null) {
    const about = "Stop the server, and go back to the menu";
    return [open, { subject: "out", title: "CLOSE THE LOBBY", about, action: "select" }];
  }
  const game = loadedGames().find(({ ui }) => ui.daily !== undefined);
  const leader = game && finishersOf(arcade.sharedFolder, game, dayOf(timestamp())).at(0);
  const daily = leader ? `, which ${leader.name} leads` : "";
  const about = `Every game, the rankings, and the daily run${daily}`;
  return [open, { subject: "out", title: "PLAY ALONE", about, action: "select" }];
}

function tableRow({ name }: Visitor, table: Table): LobbyRow {
  const { game, seating, seating: { seats, openCount }, round, watchers } = table;
  const isAwaited = seating.seatOf(name) !== null;
  const names = seats.map((seat) => seat?.name ?? "?");
  const isInviting = isAwaited || (table.isAdjustable && openCount > 0 && table.members.size > 0);
  // A bot's seat counts as free, since a person may take it.
  const free = seats.length - seating.people.length;
  const state = round !== null ? "playing" : free > 0 ? `${free} free` : "full";
  const players = seats.length === 2
    ? names.join(" vs ")
    : seats.flatMap((seat) => seat?.name ?? []).join(", ");
  const row = { subject: table, game, title: game.ui.title, players, isInviting };
  if (table.challenge?.rival.name === name) {
    const about = `${table.challenge.challenger.name} challenges you, and waits at the table`;
    return { ...row, state: "challenge", about, action: "accept" };
  }
  return {
    ...row,
    state: isAwaited ? "your seat" : state,
    about: [
      `${seats.length - openCount} of ${seats.length} seats taken`,
      ...(watchers.length > 0 ? [`${watchers.length} watching`] : []),
    ].join(", "),
    action: isAwaited || table.hasRoom ? "take a seat" : "watch",
  };
}

function saveRow(saved: OpenedGame): LobbyRow {
  const { game, seats, restored } = saved;
  return {
    subject: saved,
    game,
    title: game.ui.title,
    players: seats.map(({ name }) => name).join(" vs "),
    state: "saved",
    about: `Your game, saved at step ${restored.steps}. Its seats are kept for the same names`,
    action: "go on with it",
  };
}

/** The visitor's games with other people that were broken off. */
function tableSavesOf({ name, arcade }: Visitor): OpenedGame[] {
  return loadedGames().filter(({ realTime }) => !realTime)
    .flatMap((game) => openSaves(arcade.dataFolder, game))
    .filter((saved) =>
      hasRemoteSeat(saved) && saved.seats.some((seat) => nameKey(seat.name) === nameKey(name))
    );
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
