/** When a game of Snake ends, and how its snakes rank. */

import { type Outcome, outcomeByMerit } from "../../../engine/outcome.ts";
import {
  type Board,
  type End,
  hasLivingPerson,
  isBrawl,
  seatedSnakes,
  uncovered,
} from "./board.ts";
import { seatAtExit } from "./twists/exit.ts";
import type { SnakeEvent } from "./types.ts";

/** Sets the outcome if the game ends with `events`. */
export function judgeEnd(board: Board, events: readonly SnakeEvent[]): void {
  const end = endOf(board, events);
  if (end !== null) board.outcome = { winner: rankSnakes(board, end).winner, end };
}

/** Returns why the game ends now, or null. Of several deaths, the first seat's gives the cause. */
function endOf(board: Board, events: readonly SnakeEvent[]): End | null {
  const { step, lastMeal, stallAfter, stepLimit } = board;
  if (events.length > 0) {
    const death = events.find((event) => event.type === "died");
    const living = seatedSnakes(board).filter(({ diedAt }) => diedAt === null);
    if (death !== undefined && living.length < 2) return death.cause;
    if (seatAtExit(board) >= 0) return "cleared";
    if (uncovered(board) === 0) return "full";
  }
  const isStalled = stallAfter > 0 && step >= lastMeal + stallAfter;
  if (!isStalled && (stepLimit === 0 || step < stepLimit)) return null;
  if (hasLivingPerson(board)) return null;
  return isStalled ? "stalled" : "limit";
}

/**
 * Ranks a snake in the exit first, then the living by length, then the dead by how long they
 * lasted. In a brawl, those that died in one step rank by length.
 */
export function rankSnakes(board: Board, end: End): Outcome {
  const merits = seatedSnakes(board).map(({ diedAt, length }, seat) => {
    if (seat === seatAtExit(board)) return Infinity;
    if (diedAt === null) return board.step + length;
    return isBrawl(board) ? diedAt - 1 / length : diedAt;
  });
  return outcomeByMerit(merits, end);
}
