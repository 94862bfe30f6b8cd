import { Random } from "../../../src/core/random.ts";
import { Practice } from "./practice.ts";

export function defaultFleet(seed: number): Practice {
  return new Practice(seed);
}

/** One in six is of another size, so that the networks make sense of other settings too. */
export function trainingFleet(seed: number): Practice {
  if (seed % 6 > 0) return defaultFleet(seed);
  return new Practice(seed, variedOptions(Random.fromSeed(seed, 1)));
}

function variedOptions(random: Random) {
  const between = (low: number, high: number): number => low + random.fraction() * (high - low);
  const [rows, columns] = [5 + random.below(7), 5 + random.below(7)];
  const blocks = Math.round(rows * columns * between(0.08, 0.35));
  return { rows, columns, blocks, ships: Math.ceil(blocks / between(1.6, 5.6)) };
}
