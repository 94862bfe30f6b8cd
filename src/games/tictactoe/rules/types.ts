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

/** One mark can complete two lines. */
export type TicTacToeEvent =
  | { type: "marked"; seat: number; cell: number }
  | { type: "line"; seat: number; cells: number[] };
