import { NO_PIVOT } from "./streets.ts";
import type { Trail } from "./trail.ts";
import { WEIGHTS } from "./weights.ts";

/** The cost of taking `link` in `delay` steps from now: the step, and the mess that it leaves. */
export function stepCost(trail: Trail, link: number, delay: number): number {
  const { pivotAhead, partner } = trail.streets;
  const pivot = pivotAhead[link];
  if (pivot === NO_PIVOT) return WEIGHTS.freshStep - WEIGHTS.alongWall;
  const touched = trail.touchedAt[pivot];
  const stays = touched + trail.length - trail.now - delay;
  if (stays <= 0) return WEIGHTS.freshStep;
  if (touched !== trail.enteredAt[partner[link]]) return WEIGHTS.freshStep + WEIGHTS.shutIn * stays;
  const youth = stays / trail.length;
  return WEIGHTS.freshStep - WEIGHTS.laneFilled * youth * (2 - youth);
}
