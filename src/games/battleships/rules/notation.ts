import type { Cell } from "./types.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export function columnName(column: number): string {
  return LETTERS[column];
}

/** `b7` is column b, row 7, counted from 1. */
export function cellName({ row, column }: Cell): string {
  return `${columnName(column)}${row + 1}`;
}

/** The cell that `text` names, on the board or off it; null if it names none. */
export function readCell(text: string): Cell | null {
  const parts = /^([a-z])[ ,-]*(\d+) *$/.exec(text);
  return parts && { row: Number(parts[2]) - 1, column: LETTERS.indexOf(parts[1]) };
}
