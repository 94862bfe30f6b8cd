/** The characters that stages and `fromPicture` share, and how to find them in a drawing. */

import { cellsWith, type Rows } from "../../snake_board/picture.ts";
import type { Portal } from "./types.ts";

export const EXIT_CHARACTER = "O";
export const POISON_CHARACTER = "x";
export const PORTAL_CHARACTERS = "123";

/** Returns the pairs of cells that have the same digit. */
export function portalsIn(rows: Rows): Portal[] {
  return [...PORTAL_CHARACTERS].map((digit) => cellsWith(rows, digit))
    .filter((ends) => ends.length > 0).map(([first, second]) => [first, second]);
}
