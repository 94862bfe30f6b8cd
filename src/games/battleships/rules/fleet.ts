/** Judges whether a layout is legal. */

import { counted } from "../../../core/wording.ts";
import { type Extent, filledGrid, isOnBoard, neighbours } from "../../grid.ts";
import { cellName } from "./notation.ts";
import { CLASSIC_SIZES, type Options } from "./options.ts";
import { type Sea, seaOf, seaWith } from "./sea.ts";
import type { BattleshipsView, Cell, Ship } from "./types.ts";

/** Works out from a view the options that the seat's own fleet was placed by. */
export function optionsOf({ rows, columns, own, afloat }: BattleshipsView): Options {
  const { ships } = seaOf(own);
  const fleet = afloat === null ? "free" : "classic";
  return { fleet, rows, columns, ships: ships.length, blocks: ships.flat().length };
}

/** Whether the ships match `options`. A free fleet may have too few, as exchange files do. */
export function isFleet({ ships }: Sea, options: Options): boolean {
  if (options.fleet === "free") {
    return ships.length <= options.ships && ships.flat().length === options.blocks;
  }
  const sizes = ships.map((ship) => ship.length).sort((a, b) => b - a);
  return sizes.join() === CLASSIC_SIZES.join() && ships.every(isStraight);
}

function isStraight(ship: Ship): boolean {
  return ship.every(({ row }) => row === ship[0].row) ||
    ship.every(({ column }) => column === ship[0].column);
}

/** Finds the cells that two ships share, and those where two ships lie side to side. */
export function clashesOf(
  board: Extent,
  ships: readonly Ship[],
): { shared: Cell[]; touching: Cell[] } {
  const owners = filledGrid<number[]>(board, []);
  ships.forEach((ship, index) => {
    for (const { row, column } of ship) owners[row][column] = [...owners[row][column], index];
  });
  const ownersOf = ({ row, column }: Cell): number[] => owners[row][column];
  return {
    shared: ships.flat().filter((cell) => ownersOf(cell).length > 1),
    touching: ships.flatMap((ship, index) =>
      ship.filter((cell) => neighbours(board, cell).flatMap(ownersOf).some((of) => of !== index))
    ),
  };
}

/** Returns why `ships` cannot be a seat's layout, or null if they can. */
export function whyNoLayout(options: Options, ships: readonly Ship[]): string | null {
  if (!ships.flat().every((cell) => isOnBoard(options, cell))) return "A ship is off the board.";
  const { shared: [shared], touching: [touching] } = clashesOf(options, ships);
  if (shared !== undefined) return `Two ships overlap at ${cellName(shared)}.`;
  if (touching !== undefined) {
    return `Two ships touch at ${cellName(touching)}. They may meet at corners only.`;
  }
  const sea = seaWith(options, ships);
  if (sea.ships.length > ships.length) return "A ship's cells must be joined side to side.";
  if (ships.length === options.ships && isFleet(sea, options)) return null;
  return options.fleet === "classic"
    ? `The fleet must be straight ships of ${CLASSIC_SIZES.join(", ")}.`
    : `The fleet must be ${counted(options.ships, "ship")} of ${counted(options.blocks, "block")}.`;
}
