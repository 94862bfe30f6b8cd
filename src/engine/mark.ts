/** What a bot draws on the board. This side runs in the bot's process, and imports nothing. */

export const MARK_COLOURS = [
  "red",
  "green",
  "yellow",
  "blue",
  "magenta",
  "cyan",
  "white",
  "grey",
] as const;

/** One of the names, or `#rrggbb`. */
export type MarkColour = typeof MARK_COLOURS[number] | `#${string}`;

interface MarkStyle {
  /** Default: the game's choice. */
  colour?: MarkColour;
  /** A few letters that are shown with the cells. */
  label?: string | number;
  /** For how many steps it stays, unless the bot marks again. Default: 1, this move alone. */
  steps?: number;
}

/** One game's `mark`. A function for `cells` is called only if somebody can see the game. */
export type MarkFunction<Cell> = (
  cells: Cell | readonly Cell[] | (() => readonly Cell[]),
  style?: MarkStyle,
) => void;

export const CELLS_A_MOVE = 4000;

let listener: MarkFunction<unknown> | null = null;

/** Draws `cells` on the board for this move. It does nothing while nobody can see the game. */
export function mark(cells: unknown, style?: MarkStyle): void {
  listener?.(cells, style);
}

/** Sends this process's calls of `mark` to `next`; null drops them. */
export function listenToMarks(next: MarkFunction<unknown> | null): void {
  listener = next;
}
