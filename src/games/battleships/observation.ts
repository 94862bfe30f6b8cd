import type { Planes } from "../spec.ts";
import type { BattleshipsView, TargetCell } from "./rules/types.ts";

const MARKS: readonly TargetCell[] = ["unknown", "miss", "hit", "sunk"];

/** A learning policy sees the enemy's sea, with one plane for each mark. */
export function observation({ target }: BattleshipsView): Planes {
  return MARKS.map((mark) => target.map((row) => row.map((cell) => cell === mark)));
}
