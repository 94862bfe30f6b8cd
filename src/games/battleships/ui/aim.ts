import { quote } from "../../../core/wording.ts";
import { type Extent, isOnBoard } from "../../grid.ts";
import { cellName, readCell } from "../rules/notation.ts";
import type { Cell } from "../rules/types.ts";

const LONGEST_ENTRY = 8;

/** The cell that one person aims at, which they choose with the arrows or by typing its name. */
export class Aim {
  cell: Cell = { row: 0, column: 0 };
  /** The text that has been typed since the last shot. */
  entry = "";

  pointAt(cell: Cell): void {
    this.cell = cell;
    this.entry = "";
  }

  /** Moves the aim by one step, unless that would leave the board. */
  move(board: Extent, down: number, right: number): void {
    const next = { row: this.cell.row + down, column: this.cell.column + right };
    this.pointAt(isOnBoard(board, next) ? next : this.cell);
  }

  /** Replaces the typed text, and moves the aim as soon as the text names a cell. */
  retype(board: Extent, entry: string): void {
    this.entry = entry.trimStart().slice(0, LONGEST_ENTRY);
    const cell = readCell(this.entry);
    if (cell !== null && isOnBoard(board, cell)) this.cell = cell;
  }

  /** Returns the cell to fire at, or why the typed text names none. It clears the text. */
  take(board: Extent): Cell | { refusal: string } {
    const { entry } = this;
    this.entry = "";
    if (entry === "") return this.cell;
    const cell = readCell(entry);
    if (cell === null) {
      return { refusal: `${quote(entry)} is not a cell. Type a column, then a row, as in b3.` };
    }
    const corner = cellName({ row: board.rows - 1, column: board.columns - 1 });
    return isOnBoard(board, cell)
      ? cell
      : { refusal: `${entry} is off the board, which runs from a1 to ${corner}.` };
  }
}
