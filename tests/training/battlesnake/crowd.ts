/** Trains a model for crowds: rounds of games, each followed by gradient descent on the latest. */

import {
  type Model,
  modelFor,
  WEIGHT_SCALE,
} from "../../../bots/battlesnake/_champion/crowd/model.ts";
import { Random } from "../../../src/core/random.ts";
import { CrowdGames, type Sample } from "./crowd_games.ts";
import { Descent } from "./descent.ts";

const times = (count: number, setup: object): object[] => Array(count).fill(setup);
/** By model, the games that the seeds take in turn. Most are the ladder's usual ones. */
const SETUPS = {
  standard: [
    ...times(30, { seats: 4 }),
    ...times(6, { seats: 4, ruleset: "royale" }),
    ...times(7, { seats: 4, map: "snail_mode" }),
    { seats: 4, ruleset: "wrapped" },
    { seats: 4, size: "7x7" },
    { seats: 8 },
    { seats: 6, size: "19x19" },
  ],
  constrictor: [
    ...times(20, { seats: 4, ruleset: "constrictor" }),
    { seats: 4, ruleset: "wrapped_constrictor" },
    { seats: 8, ruleset: "constrictor" },
    { seats: 6, ruleset: "constrictor", size: "19x19" },
  ],
};
const GAMES_A_ROUND = 48;
const BATCH = 128;
/** Each position is fitted about this many times. */
const REUSE = 6;
const KEPT_POSITIONS = 500_000;
/** The learning rate falls from the first of these to the second. */
const RATES = [0.002, 0.0001];

export function trainCrowd(name: keyof typeof SETUPS, seeds: number[]): void {
  const file = new URL(
    `../../../bots/battlesnake/_champion/crowd/${name}_weights.ts`,
    import.meta.url,
  );
  const model = modelFor({ isConstrictor: name === "constrictor" });
  const games = new CrowdGames(model), descent = new Descent(model.network);
  const random = Random.fromSeed(seeds[0]);
  let kept: Sample[] = [];
  for (let played = 0; played < seeds.length; played += GAMES_A_ROUND) {
    const rate = RATES[0] * (RATES[1] / RATES[0]) ** (played / seeds.length);
    const fresh = seeds.slice(played, played + GAMES_A_ROUND)
      .flatMap((seed) => games.play(seed, SETUPS[name][seed % SETUPS[name].length], rate / 4));
    kept = kept.concat(fresh).slice(-KEPT_POSITIONS);
    const losses = Array.from(
      { length: Math.ceil(REUSE * fresh.length / BATCH) },
      () => descent.step(Array.from({ length: BATCH }, () => random.pick(kept)), rate),
    );
    const loss = losses.reduce((sum, one) => sum + one) / losses.length;
    console.log(`${played} of ${seeds.length} games, loss ${loss.toFixed(4)}`);
    Deno.writeTextFileSync(file, sourceOf(model));
  }
}

function sourceOf({ network, habits }: Model): string {
  const listOf = ({ weights }): string =>
    Array.from(weights, (weight: number) => Math.round(WEIGHT_SCALE * weight))
      .map((weight, i) => `${i % 16 === 0 ? "\n   " : ""} ${weight},`).join("");
  return `// deno-fmt-ignore-file
/** tests/training/battlesnake writes this file. */
export default {
  network: [${listOf(network)}
  ],
  habits: [${listOf(habits)}
  ],
};
`;
}
