/** How many shots `density` needs to sink a random fleet. */

import density from "../../bots/battleships/density.ts";
import { Random } from "../../src/core/random.ts";
import { battleships } from "../../src/games/battleships/mod.ts";
import { initialSettings } from "../../src/games/game.ts";
import { report } from "./report.ts";

const GAMES = 20_000;
const { rules } = battleships;

function shotsToSink(fleet: string, seed: number) {
  const options = rules.parseOptions({ ...initialSettings(battleships), fleet });
  const state = rules.start(options, seed, ["bot"]);
  const random = Random.fromSeed(seed, 1);
  Math.random = () => random.fraction();
  const memory = density.start();
  while (rules.outcome(state) === null) {
    rules.step(state, [density.move(rules.view(state, 0), memory)]);
  }
  return rules.steps(state);
}

function measure(fleet: string) {
  const original = Math.random;
  const shots = Array.from({ length: GAMES }, (_, seed) => shotsToSink(fleet, seed));
  Math.random = original;
  const mean = shots.reduce((sum, count) => sum + count) / GAMES;
  const variance = shots.reduce((sum, count) => sum + (count - mean) ** 2, 0) / (GAMES - 1);
  const error = Math.sqrt(variance / GAMES);
  return { mean, figure: `${mean.toFixed(2)} ± ${error.toFixed(2)} shots (s.e.)` };
}

const classic = measure("classic");
report(`density, classic fleet, ${GAMES} games`, classic.figure, "about 40.5", classic.mean < 40.7);
// The last of 15 blocks among 64 cells is found at random after 15 x 65 / 16 shots.
const free = measure("free");
report(`density, free fleet, ${GAMES} games`, free.figure, "under random's 60.9", free.mean < 60.9);
