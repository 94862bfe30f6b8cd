/** The characters that stages and `fromPicture` share, and how to find them in a drawing. */

import type { Cell, Portal } from "./types.ts";

export const EXIT_CHARACTER = "O";
export const POISON_CHARACTER = "x";
export const PORTAL_CHARACTERS = "123";

/** A drawing's characters, by row. */
export type Rows = readonly (readonly string[])[];

export function cellsWith(rows: Rows, characters: string): Cell[] {
  return rows.flatMap((row, y) =>
    row.flatMap((character, x) => characters.includes(character) ? [{ x, y }] : [])
  );
}

/** Returns the pairs of cells that have the same digit. */
export function portalsIn(rows: Rows): Portal[] {
  return [...PORTAL_CHARACTERS].map((digit) => cellsWith(rows, digit))
    .filter((ends) => ends.length > 0).map(([first, second]) => [first, second]);
}
