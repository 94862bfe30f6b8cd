/** The board, and what can be worked out from it. Bots' processes load this file too. */

import type { Seat } from "../../../engine/outcome.ts";

/** Nine cells by row, each holding the seat that marked it, or null while it is free. */
export type Board = readonly (number | null)[];

/** What a bot is shown before each move. */
export interface TicTacToeView {
  /** Your seat: 0 or 1. The other is `1 - seat`. */
  seat: number;
  board: (number | null)[];
  /** The seat that was drawn to start. */
  first: number;
}

export const SIDE = 3;
export const CELLS = SIDE * SIDE;
export const CENTRE = 4;

/** The rows, the columns and the diagonals. */
const LINES: readonly (readonly number[])[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export function freeCells(board: Board): number[] {
  const free: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) if (board[cell] === null) free.push(cell);
  return free;
}

/** A copy of `board` on which `seat` has marked `cell`. */
export function place(board: Board, seat: Seat, cell: number): Board {
  return board.with(cell, seat);
}

/** The lines that `seat` holds whole. One mark can complete two. */
export function linesOf(board: Board, seat: Seat): (readonly number[])[] {
  return LINES.filter((line) => line.every((cell) => board[cell] === seat));
}

/** The seat that has three in a row, if one has. */
export function winnerOf(board: Board): Seat | null {
  for (const [a, b, c] of LINES) {
    if (board[a] !== null && board[a] === board[b] && board[a] === board[c]) return board[a];
  }
  return null;
}

/** The free cells that would give `seat` three in a row. */
export function winningCells(board: Board, seat: Seat): number[] {
  return freeCells(board).filter((cell) => linesOf(place(board, seat, cell), seat).length > 0);
}

/** Whose turn it is in a game that `first` began; null once it is over. */
export function seatToMove({ board, first }: { board: Board; first: Seat }): Seat | null {
  const free = freeCells(board).length;
  return free === 0 || winnerOf(board) !== null ? null : (first + CELLS - free) % 2;
}

/** A cache of `moveValue`, by the board after the move and who made it. It stays small. */
const known = new Map<number, number>();

/**
 * What marking the free `cell` is worth to `seat` if both then play their best: above 0 a win, 0 a
 * tie, below 0 a loss. The sooner the game is decided, the further from 0.
 */
export function moveValue(board: Board, seat: Seat, cell: number): number {
  const after = place(board, seat, cell);
  const key = after.reduce((digits: number, owner) => 3 * digits + (owner ?? 2), seat);
  let value = known.get(key);
  if (value === undefined) known.set(key, value = valueAfter(after, seat));
  return value;
}

function valueAfter(board: Board, mover: Seat): number {
  const replies = freeCells(board);
  if (winnerOf(board) === mover) return replies.length + 1;
  if (replies.length === 0) return 0;
  // Subtract from 0, since negating a tie would give -0.
  return 0 - Math.max(...replies.map((reply) => moveValue(board, 1 - mover, reply)));
}
