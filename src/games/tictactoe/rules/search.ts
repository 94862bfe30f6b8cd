import type { Seat } from "../../../engine/outcome.ts";
import { freeCells, place, winnerOf } from "./board.ts";
import type { Board } from "./types.ts";

/** By the board after a move and who made it. There are only a few thousand. */
const known = new Map<number, number>();

/**
 * What marking the free `cell` is worth to `seat` if both then play their best: above 0 a win, 0 a
 * tie, below 0 a loss. The sooner the game is decided, the further from 0.
 */
export function moveValue(board: Board, seat: Seat, cell: number): number {
  const after = place(board, seat, cell);
  const key = after.reduce((digits: number, mark) => 3 * digits + (mark ?? 2), seat);
  let value = known.get(key);
  if (value === undefined) known.set(key, value = valueAfter(after, seat));
  return value;
}

function valueAfter(board: Board, mover: Seat): number {
  const replies = freeCells(board);
  if (winnerOf(board) === mover) return replies.length + 1;
  if (replies.length === 0) return 0;
  // Subtracted, since negating a tie would give -0.
  return 0 - Math.max(...replies.map((reply) => moveValue(board, 1 - mover, reply)));
}
