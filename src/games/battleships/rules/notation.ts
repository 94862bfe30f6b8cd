import type { Cell } from "./types.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export function columnName(column: number): string {
  return LETTERS[column];
}

/** Returns a cell's name, such as `b7` for column b and row 7. Rows are counted from 1. */
export function cellName({ row, column }: Cell): string {
  return `${columnName(column)}${row + 1}`;
}

/** Returns the cell that `text` names, which may be off the board, or null if it names none. */
export function readCell(text: string): Cell | null {
  const parts = /^([a-z])[ ,-]*(\d+) *$/.exec(text);
  return parts && { row: Number(parts[2]) - 1, column: LETTERS.indexOf(parts[1]) };
}
