/** The league, on simulated bots: how many games it saves, its intervals, and a long run. */

import { Random } from "../../src/core/random.ts";
import { formatLeague } from "../../src/formats/league.ts";
import { simulate } from "../arena/simulation.ts";
import { coverage, enter, inversions, leagueOf, playOn, spread } from "../league/simulation.ts";
import { report } from "./report.ts";

const [BOTS, RANGE, RUNS, SHARE] = [100, 1200, 100, 0.6];
const random = Random.fromSeed(2027);

for (const gamesEach of [2, 10]) {
  const games = SHARE * gamesEach * BOTS * (BOTS - 1) / 2;
  let [robin, league, held] = [0, 0, 0];
  for (let run = 0; run < RUNS; run++) {
    const elos = spread(random, BOTS, RANGE);
    const { rows } = simulate(random, elos, { games: gamesEach }, 0);
    const byBot = rows.toSorted((a, b) => a.standing.bot - b.standing.bot);
    robin += inversions(byBot.map(({ rating }) => rating.value), elos) / RUNS;
    const played = playOn(leagueOf(BOTS, random.below(2 ** 32)), random, elos, games);
    league += inversions(played.versions.map(({ rating }) => rating.value), elos) / RUNS;
    held += 100 * coverage(played, elos) / RUNS;
  }
  report(
    `pairs out of order, at 60% of ${gamesEach} games a pair`,
    `${league.toFixed(1)}; a round robin ${robin.toFixed(1)}`,
    "no more than it",
    league <= robin,
  );
  report(
    "  intervals that hold the truth",
    `${held.toFixed(1)}%`,
    "93 to 97",
    held >= 93 && held <= 97,
  );
}

const elos = spread(random, 40, RANGE);
const term = playOn(leagueOf(40), random, elos);
report("a class of 40 rests after", `${term.played} games`, "none", true);
while (term.played < 1e6) {
  const bot = random.below(40);
  enter(term, `bot${bot}`);
  elos.push(elos[bot] + random.below(200));
  playOn(term, random, elos);
}
const kilobytes = formatLeague({ ...term.save(), games: [] }).length / 1024;
report(
  `its counts after a million games`,
  `${kilobytes.toFixed(0)} kB, ${term.versions.length} versions`,
  "1 MB",
  kilobytes < 1024,
);
