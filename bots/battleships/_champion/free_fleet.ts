/** Ships of any shape are too many to count, so a small network rates each shot. */

import { type Aim, bestOf, type Chart, countBeside, HIT, OPEN } from "./chart.ts";
import { type FleetLeft, type Surroundings, surveyor } from "./surroundings.ts";
import { FINISHING, HUNTING, type Network } from "./weights.ts";

export function aimAtFreeFleet(chart: Chart, fleet: FleetLeft): Aim {
  const survey = surveyor(chart, fleet);
  const besideHits = chart.open.filter((spot) => countBeside(chart, spot, HIT) > 0);
  if (besideHits.length > 0) return bestOf(besideHits, (spot) => rate(FINISHING, survey(spot)));
  const roomy = fleet.shipsLeft === 1 ? spotsWithRoom(chart, fleet.blocksLeft) : chart.open;
  return bestOf(roomy, (spot) => rate(HUNTING, survey(spot)));
}

/** The open spots in patches of at least `size`. */
function spotsWithRoom({ marks, sides, open }: Chart, size: number): number[] {
  const patchSizes = new Uint16Array(marks.length);
  for (const first of open) {
    if (patchSizes[first] > 0) continue;
    const patch = new Set([first]);
    for (const spot of patch) {
      for (const side of sides) if (marks[spot + side] === OPEN) patch.add(spot + side);
    }
    for (const spot of patch) patchSizes[spot] = patch.size;
  }
  return open.filter((spot) => patchSizes[spot] >= size);
}

function rate({ inputs, biases, outputs }: Network, surroundings: Surroundings): number {
  const units = [...biases];
  let name: keyof Surroundings;
  for (name in inputs) {
    const [weights, figure] = [inputs[name]!, surroundings[name]];
    for (let unit = 0; unit < units.length; unit++) units[unit] += weights[unit] * figure;
  }
  return units.reduce((total, level, unit) => total + Math.max(0, level) * outputs[unit], 0);
}
