import { quote } from "../../../core/wording.ts";
import { type Extent, isOnBoard } from "../../grid.ts";
import { cellName, readCell } from "../rules/notation.ts";
import type { Cell } from "../rules/types.ts";

const LONGEST_ENTRY = 8;

/** Where one person points, by arrows or by typing. */
export class Aim {
  cell: Cell = { row: 0, column: 0 };
  /** What has been typed since the last shot. */
  entry = "";

  pointAt(cell: Cell): void {
    this.cell = cell;
    this.entry = "";
  }

  /** Stops at the edge. */
  move(board: Extent, down: number, right: number): void {
    const next = { row: this.cell.row + down, column: this.cell.column + right };
    this.pointAt(isOnBoard(board, next) ? next : this.cell);
  }

  /** The sight follows an entry as soon as it names a cell. */
  retype(board: Extent, entry: string): void {
    this.entry = entry.trimStart().slice(0, LONGEST_ENTRY);
    const cell = readCell(this.entry);
    if (cell !== null && isOnBoard(board, cell)) this.cell = cell;
  }

  /** The cell to fire at, or why the entry names none. Either way the entry is used up. */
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
