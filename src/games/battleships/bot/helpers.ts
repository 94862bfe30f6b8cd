import { cellsWith, copyGrid, neighbours } from "../../grid.ts";
import type { BattleshipsView, Cell } from "../rules/types.ts";

/** The unknown cells that could hold a ship: those that share no side with a sunk one. */
export function openCells(view: BattleshipsView): Cell[] {
  const target = copyGrid(view.target);
  for (const wreck of cellsWith(target, "sunk")) {
    for (const { row, column } of neighbours(view, wreck)) target[row][column] = "miss";
  }
  return cellsWith(target, "unknown");
}
