import type { Seat } from "../../../engine/outcome.ts";
import type { Board } from "./types.ts";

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
