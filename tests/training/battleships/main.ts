/** Fits the champion's two networks for free fleets from nothing, and rewrites its weights.ts. */

import { Random } from "../../../src/core/random.ts";
import { defaultFleet, trainingFleet } from "./fleets.ts";
import { Trainer } from "./trainer.ts";
import { writeWeights } from "./weights_file.ts";

/** Game N has seed N. They must stay below the held-out seeds, and all below 100,000. */
const GAMES = 32_000;
const HELD_OUT = { firstSeed: 60_000, games: 10_000 };
const GAMES_A_STEP = 16;
const GAMES_A_REPORT = 4_000;
const FIRST_STEP_SIZE = 0.03;

function train(): Trainer {
  const trainer = new Trainer(defaultFleet(0), Random.fromSeed(0, 1));
  let shots = 0;
  for (let seed = 0; seed < GAMES; seed += GAMES_A_STEP) {
    const games = Array.from({ length: GAMES_A_STEP }, (_, i) => trainingFleet(seed + i));
    shots += trainer.train(games, FIRST_STEP_SIZE * (1 - seed / GAMES));
    const played = seed + GAMES_A_STEP;
    if (played % GAMES_A_REPORT === 0) {
      console.log(`${played} of ${GAMES} games: ${(shots / GAMES_A_REPORT).toFixed(2)} shots`);
      shots = 0;
    }
  }
  return trainer;
}

async function heldOutShots(): Promise<number> {
  // Imported only now, so that the bot itself plays with the weights just written.
  const { aimAtFreeFleet } = await import("../../../bots/battleships/_champion/free_fleet.ts");
  let shots = 0;
  for (let i = 0; i < HELD_OUT.games; i++) {
    const game = defaultFleet(HELD_OUT.firstSeed + i);
    for (; game.blocksLeft > 0; shots++) game.fire(aimAtFreeFleet(game.chart, game).spot);
  }
  return shots / HELD_OUT.games;
}

const { hunting, finishing } = train();
writeWeights(hunting.learner.network(), finishing.learner.network());
console.log(
  `Held out, ${HELD_OUT.games} default fleets: ${(await heldOutShots()).toFixed(2)} shots`,
);
