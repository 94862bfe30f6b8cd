import { cellsWith, isSameCell } from "../../grid.ts";
import { REACH } from "./constants.ts";
import type { BattlefieldView, Cell, CellStatus, Soldier } from "./types.ts";

/** Whether `soldier` reaches `cell` of the enemy's area. */
export function reaches(
  { columns }: Pick<BattlefieldView, "columns">,
  { rank, place }: Soldier,
  cell: Cell,
): boolean {
  const { share, rows } = REACH[rank];
  return cell.column < Math.ceil(columns * share) && Math.abs(cell.row - place.row) <= rows;
}

/** The enemy's cells that are still worth a shot: the unexplored and the wounded. */
export function openCells({ target }: Pick<BattlefieldView, "target">): Cell[] {
  return cellsWith(target, "unexplored", "wounded");
}

/** The living soldiers that have a round to fire. */
export function shooters({ soldiers }: Pick<BattlefieldView, "soldiers">): Soldier[] {
  return soldiers.filter(canFire);
}

export function canFire({ health, rounds }: Soldier): boolean {
  return health > 0 && rounds > 0;
}

export function isOpen(status: CellStatus): boolean {
  return status === "unexplored" || status === "wounded";
}

export function soldierAt(soldiers: readonly Soldier[], cell: Cell): Soldier | undefined {
  return soldiers.find(({ place }) => isSameCell(place, cell));
}
