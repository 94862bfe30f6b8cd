/** The characters that levels, stages and `fromPicture` share, and how a drawing is read. */

import { cellsWith, type Rows } from "../../snake_board/picture.ts";
import { FLOOR_CHARACTER, WALL_CHARACTER } from "./grid.ts";
import type { Portal } from "./types.ts";

export const START_CHARACTER = "@";
export const EXIT_CHARACTER = "O";
export const POISON_CHARACTER = "x";
export const PORTAL_CHARACTERS = "123";

/** Returns the pairs of cells that have the same digit. */
export function portalsIn(rows: Rows): Portal[] {
  return [...PORTAL_CHARACTERS].map((digit) => cellsWith(rows, digit))
    .filter((ends) => ends.length > 0).map(([first, second]) => [first, second]);
}

/** Returns the rows with all but their walls turned to floor. */
export function wallsIn(rows: Rows): string[] {
  return rows.map((row) =>
    row.map((character) => character === WALL_CHARACTER ? character : FLOOR_CHARACTER).join("")
  );
}
