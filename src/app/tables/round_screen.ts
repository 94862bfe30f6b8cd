/** What a table adds to a round's screen: absent players, a menu that pauses nobody, a rematch. */

import { faultsOf } from "../../engine/result.ts";
import { now } from "../../platform/clock.ts";
import type { Canvas } from "../../tui/canvas.ts";
import { actionOf } from "../../tui/input.ts";
import { Ending } from "../play/ending.ts";
import type { Round } from "../play/round.ts";
import { showScoreboard } from "../play/scoreboard.ts";
import { SeatScreen } from "../play/seat_screen.ts";
import { waitForWrite } from "../play/wait_for_write.ts";
import { FinishedGame } from "../replay/finished_game.ts";
import { type Backdrop, choose } from "../shell/dialogs.ts";
import type { Table } from "./table.ts";
import { sayLine, TALK_KEY } from "./talk.ts";
import type { Visitor } from "./visitor.ts";

/** Shows the game and how it ended. Says whether the visitor stays at the table. */
export async function showRound(
  visitor: Visitor,
  table: Table,
  round: Round,
): Promise<"stay" | "leave"> {
  const seat = table.seating.seatOf(visitor.name);
  const mayEndWait = (): boolean => seat !== null && round.holdReason !== null;
  const screen: SeatScreen = new SeatScreen(visitor.arcade, round, {
    seats: seat === null ? [] : [seat],
    onCommand: (command) => showMenu(visitor, table, screen, command === "exit"),
    status: (canvas) => absenceLine(canvas, table),
    dialogs: { [TALK_KEY]: () => talk(visitor, table, screen.field.draw) },
    hints: () => [
      ["Ctrl-T", "talk"],
      table.watchers.length > 0 && [`${table.watchers.length}`, "watching"],
      mayEndWait() && ["Enter", "play on"],
    ],
    takesKey(key: string): boolean {
      if (key !== "enter" || !mayEndWait()) return false;
      for (const { name } of table.absences) table.giveUpOn(name);
      return true;
    },
  });
  if (await screen.play() !== "over") return "leave";
  if (round.series.isUnderWay) {
    // The table's next round ends this screen.
    do {
      await showScoreboard(screen, "menu", Infinity);
    } while (await showMenu(visitor, table, screen, false) === "resume");
    return "leave";
  }
  if (round.series.isDecided) await showScoreboard(screen, "skip");
  return await showEnding(visitor, table, screen);
}

function talk(visitor: Visitor, table: Table, backdrop: Backdrop): Promise<void> {
  return sayLine(visitor, table.talk, "TALK TO THE TABLE", backdrop);
}

function absenceLine(canvas: Canvas, { absences: [absence] }: Table): string {
  if (absence === undefined) return "";
  const left = Math.max(1, absence.until - now());
  canvas.redrawIn(left % 1000);
  return `${absence.name} has dropped out. The seat waits ${Math.ceil(left / 1000)} s.`;
}

async function showMenu(
  visitor: Visitor,
  table: Table,
  screen: SeatScreen,
  wantsOut: boolean,
): Promise<"resume" | "exit"> {
  const { arcade, name } = visitor;
  const { stage, field: { draw }, saver, round } = screen;
  const { game, match } = round.live;
  const seat = table.seating.seatOf(name);
  const saveResult = saver?.automatic ? [await waitForWrite(stage, draw, saver.save())] : [];
  const isBetweenRounds = match.result !== null && round.series.isUnderWay;
  const loses = game.realTime && !isBetweenRounds && seat !== null && match.state.mustAct(seat);
  const choice = await choose<"resume" | "talk" | "resign" | "end" | "exit">(stage, draw, {
    title: "THE GAME GOES ON",
    lines: loses ? ["If you leave, you lose it."] : saveResult,
    items: [
      ["BACK TO THE GAME", "resume"],
      ["TALK", "talk"],
      ...(screen.mayResign ? [["RESIGN", "resign"] as const] : []),
      ...(seat !== null && round.isLeftToBots && !isBetweenRounds
        ? [["END THE GAME", "end"] as const]
        : []),
      ["LEAVE THE TABLE", "exit"],
    ],
    selected: wantsOut ? Infinity : 0,
    escape: ["back", "resume"],
    escapes: (input) => actionOf(input, arcade.preferences(game).keys) === "pause",
    settled: () => match.result === null || isBetweenRounds ? undefined : "resume",
  });
  if (choice === "talk") await talk(visitor, table, draw);
  if (choice === "resign") await screen.askToResign();
  if (choice === "end") table.breakOff(`${name} has ended the game.`);
  return choice === "exit" ? choice : "resume";
}

async function showEnding(
  visitor: Visitor,
  table: Table,
  { stage, field, round, round: { live } }: SeatScreen,
): Promise<"stay" | "leave"> {
  const ending = new Ending(stage, field, round);
  // A fault's message is left out, since a bot's may name the host's files.
  ending.lines.push(
    ...faultsOf(live.match.result!).slice(0, 1).map(({ seat, kind }) => {
      const { name, bot } = live.seats[seat];
      return bot === undefined ? `${name} has left.` : `${name} faulted (${kind}).`;
    }),
  );
  ending.status = () => {
    const ready = table.seating.people.filter(({ isReady }) => isReady).map(({ name }) => name);
    return ready.length === 0 ? "" : `Ready for a rematch: ${ready.join(", ")}`;
  };
  const seat = table.seating.seatOf(visitor.name);
  const isPlayer = seat !== null;
  const played = new FinishedGame(visitor.arcade, live.started.recording());
  if (isPlayer) await played.keep(ending.draw);
  await ending.waitForKeysToStop();
  const choice = await ending.ask<"rematch" | "stay" | "leave">({
    items: [
      ...(isPlayer ? [["REMATCH", "rematch"] as const] : []),
      ["TABLE", "stay"],
      ...played.items(seat ?? undefined),
      ["LEAVE", "leave"],
    ],
    escape: ["table", "stay"],
  }, [["t", "talk", () => talk(visitor, table, field.draw)]]);
  if (choice === "rematch") table.setReady(visitor, true);
  return choice === "leave" ? choice : "stay";
}
