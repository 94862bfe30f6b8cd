/** `tune`, on a simulated bot with five parameters and a known best. */

import { Random } from "../../src/core/random.ts";
import { gainOf } from "../../src/tuning/tuner.ts";
import { hill, randomSearch, tuneOn } from "../tuning/simulation.ts";
import { report } from "./report.ts";

const RUNS = 200;
/** Random search is given whichever of these numbers of settings suits it best. */
const SETTING_COUNTS = [10, 30, 100, 300];
const random = Random.fromSeed(2027);

for (const [steepness, games] of [[100, 1000], [400, 4000], [1600, 20_000]]) {
  let tuned = 0;
  const searched = SETTING_COUNTS.map(() => 0);
  for (let run = 0; run < RUNS; run++) {
    const elo = hill(random, steepness);
    tuned += (await tuneOn(random, elo, games)).shortfall / RUNS;
    SETTING_COUNTS.forEach((count, at) =>
      searched[at] += randomSearch(random, elo, 2 * games, count) / RUNS
    );
  }
  const best = Math.min(...searched);
  const figure = `${tuned.toFixed(1)}; random search ${best.toFixed(1)}`;
  report(
    `Elo short of the best, after ${games} games`,
    figure,
    "no more, with half the games",
    tuned <= best,
  );
}

let claims = 0;
for (let run = 0; run < 2000; run++) {
  claims += Number(gainOf((await tuneOn(random, () => 0, 1000)).tuning).isShown);
}
report("gains claimed between equal settings", `${claims / 20}% of 2000`, "5%", claims <= 100);
