import { Random } from "../../../src/core/random.ts";
import { battleships } from "../../../src/games/battleships/mod.ts";
import { type Options, parseOptions } from "../../../src/games/battleships/rules/options.ts";
import { Practice } from "./practice.ts";

const DEFAULT = parseOptions(battleships.options.initial);

export function defaultFleet(seed: number): Practice {
  return new Practice(DEFAULT, Random.fromSeed(seed));
}

/** One in six is of another size, so that the networks make sense of other settings too. */
export function trainingFleet(seed: number): Practice {
  if (seed % 6 > 0) return defaultFleet(seed);
  const random = Random.fromSeed(seed);
  return new Practice(variedOptions(random), random);
}

function variedOptions(random: Random): Options {
  const between = (low: number, high: number): number => low + random.fraction() * (high - low);
  const [rows, columns] = [5 + random.below(7), 5 + random.below(7)];
  const blocks = Math.round(rows * columns * between(0.08, 0.35));
  return { fleet: "free", rows, columns, blocks, ships: Math.ceil(blocks / between(1.6, 5.6)) };
}
