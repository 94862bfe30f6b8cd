import type { Planes } from "../spec.ts";
import type { BattleshipsView, TargetCell } from "./rules/types.ts";

const CELL_KINDS: readonly TargetCell[] = ["unknown", "miss", "hit", "sunk"];

/** A learning policy sees the enemy's sea, with one plane for each kind of cell. */
export function observation({ target }: BattleshipsView): Planes {
  return CELL_KINDS.map((kind) => target.map((row) => row.map((cell) => cell === kind)));
}
