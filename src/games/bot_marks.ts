/** Chooses which of the bots' marks a frame shows. */

import { marksAt, type MoveMarks } from "../engine/mark_book.ts";
import type { Seat } from "../engine/outcome.ts";
import type { BotMark, FrameInput, SeatLabel } from "./screen.ts";

/** Whether marks may be shown. They give a bot's plans away, so only a game of bots has them. */
export function maySeeMarks(seats: readonly SeatLabel[]): boolean {
  return seats.every(({ kind }) => kind === "bot");
}

/** Returns the marks to draw, the latest last. An ended game has none, except after a fault. */
export function marksOnShow({ state, seats, marks, isReplay }: FrameInput): BotMark[] | undefined {
  if (marks === undefined || !maySeeMarks(seats)) return undefined;
  if (state.outcome !== null && state.outcome.end !== "fault") return [];
  // On a clock, a step is drawn before its marks have come. The last ones stay, or they would
  // blink.
  const staysAStep = !isReplay && state.tickMs !== null;
  return seats.flatMap((_, seat) => marksOf(marks, seat, state.steps, staysAStep))
    .sort((a, b) => b.stepsAgo - a.stepsAgo);
}

function marksOf(
  moves: readonly MoveMarks[],
  seat: Seat,
  step: number,
  staysAStep: boolean,
): BotMark[] {
  const move = moves.findLast((move) => move.seat === seat && move.step <= step);
  if (move === undefined) return [];
  return marksAt([move], seat, Math.max(move.step, step - Number(staysAStep)))
    .map((mark) => ({ ...mark, seat, stepsAgo: step - move.step }));
}
