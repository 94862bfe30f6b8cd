import {
  copyGrid,
  type Extent,
  filledGrid,
  type Grid,
  groupsWith,
  isSameCell,
} from "../../grid.ts";
import type { Cell, OwnCell, Ship, Shot, TargetCell } from "./types.ts";

/** One side's sea. `marks` holds each cell's content, under the name that saves use. */
export interface Sea {
  readonly marks: OwnCell[][];
  readonly ships: readonly Ship[];
}

export function seaOf(marks: Grid<OwnCell>): Sea {
  return { marks: copyGrid(marks), ships: groupsWith(marks, "ship", "hit") };
}

/** Returns a sea that holds `ships`, and has not been shot at. */
export function seaWith(board: Extent, ships: readonly Ship[]): Sea {
  const marks = filledGrid<OwnCell>(board, "water");
  for (const { row, column } of ships.flat()) marks[row][column] = "ship";
  return seaOf(marks);
}

export function isSunk({ marks }: Sea, ship: Ship): boolean {
  return ship.every(({ row, column }) => marks[row][column] === "hit");
}

export function shipsAfloat(sea: Sea): Ship[] {
  return sea.ships.filter((ship) => !isSunk(sea, ship));
}

export function isDestroyed(sea: Sea): boolean {
  return sea.ships.every((ship) => isSunk(sea, ship));
}

export function shipAt({ ships }: Sea, cell: Cell): Ship | undefined {
  return ships.find((ship) => ship.some((part) => isSameCell(part, cell)));
}

/** Fires at a cell that has not been shot at, and returns the result. */
export function fireAt(sea: Sea, { row, column }: Cell): Shot {
  const ship = shipAt(sea, { row, column });
  sea.marks[row][column] = ship === undefined ? "miss" : "hit";
  if (ship === undefined) return { row, column, result: "miss" };
  return { row, column, result: isSunk(sea, ship) ? "sunk" : "hit" };
}

/** Returns what the enemy knows of `sea`, which includes which ships are sunk. */
export function seenByEnemy(sea: Sea): TargetCell[][] {
  const seen = sea.marks.map((row) =>
    row.map((cell): TargetCell => cell === "water" || cell === "ship" ? "unknown" : cell)
  );
  for (const ship of sea.ships) {
    if (isSunk(sea, ship)) ship.forEach(({ row, column }) => seen[row][column] = "sunk");
  }
  return seen;
}
