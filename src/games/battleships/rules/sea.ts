import { type Grid, groupsWith } from "../../grid.ts";
import type { Cell, OwnMark, Shot, TargetMark } from "./types.ts";

/** One side's waters. */
export interface Sea {
  readonly marks: OwnMark[][];
  readonly ships: readonly (readonly Cell[])[];
}

export function seaOf(marks: Grid<OwnMark>): Sea {
  return { marks: marks.map((row) => [...row]), ships: groupsWith(marks, "ship", "hit") };
}

function isSunk({ marks }: Sea, ship: readonly Cell[]): boolean {
  return ship.every(({ row, column }) => marks[row][column] === "hit");
}

export function shipsAfloat(sea: Sea): (readonly Cell[])[] {
  return sea.ships.filter((ship) => !isSunk(sea, ship));
}

export function isDestroyed(sea: Sea): boolean {
  return sea.ships.every((ship) => isSunk(sea, ship));
}

export function shipAt({ ships }: Sea, { row, column }: Cell): readonly Cell[] | undefined {
  return ships.find((cells) => cells.some((cell) => cell.row === row && cell.column === column));
}

/** `cell` must not have been shot at. */
export function fireAt(sea: Sea, { row, column }: Cell): Shot {
  const ship = shipAt(sea, { row, column });
  sea.marks[row][column] = ship === undefined ? "miss" : "hit";
  if (ship === undefined) return { row, column, result: "miss" };
  return { row, column, result: isSunk(sea, ship) ? "sunk" : "hit" };
}

/** The marks of `sea`, with its wrecks told from ships that are only hit. */
export function withWrecks(sea: Sea): (OwnMark | "sunk")[][] {
  const marks: (OwnMark | "sunk")[][] = sea.marks.map((row) => [...row]);
  for (const ship of sea.ships) {
    if (isSunk(sea, ship)) ship.forEach(({ row, column }) => marks[row][column] = "sunk");
  }
  return marks;
}

/** What the enemy knows of `sea`. */
export function seenByEnemy(sea: Sea): TargetMark[][] {
  return withWrecks(sea).map((row) =>
    row.map((mark) => mark === "water" || mark === "ship" ? "unknown" : mark)
  );
}
