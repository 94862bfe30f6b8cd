/** How many shots `champion` and `density` need to sink the same random fleets. */

import process from "node:process";
import champion from "../../bots/battleships/champion.ts";
import density from "../../bots/battleships/density.ts";
import { Random } from "../../src/core/random.ts";
import type { BattleshipsView, Cell } from "../../src/games/battleships/bot/mod.ts";
import { rules, started } from "../games/battleships/positions.ts";
import { report } from "./report.ts";

const GAMES = 20_000;
/** The champion was tuned on seeds below 100,000. */
const FIRST_SEED = 1_000_000;

interface Shooter<Memory> {
  start(): Memory;
  move(view: BattleshipsView, memory: Memory): Cell;
}

function measure<Memory>(bot: Shooter<Memory>, fleet: string) {
  const original = Math.random;
  const before = process.cpuUsage();
  let slowest = 0;
  const shots = Array.from({ length: GAMES }, (_, game) => {
    const state = started({ fleet }, FIRST_SEED + game, ["bot"]);
    const random = Random.fromSeed(FIRST_SEED + game, 1);
    Math.random = () => random.fraction();
    const memory = bot.start();
    while (rules.outcome(state) === null) {
      const view = rules.view(state, 0);
      const asked = performance.now();
      const shot = bot.move(view, memory);
      slowest = Math.max(slowest, performance.now() - asked);
      rules.step(state, [shot]);
    }
    return rules.steps(state);
  });
  Math.random = original;
  const { user, system } = process.cpuUsage(before);
  return { shots, slowest, cpu: (user + system) / 1000 / GAMES };
}

function estimate(counts: number[]) {
  const mean = counts.reduce((sum, count) => sum + count) / GAMES;
  const variance = counts.reduce((sum, count) => sum + (count - mean) ** 2, 0) / (GAMES - 1);
  const error = Math.sqrt(variance / GAMES);
  return { mean, error, figure: `${mean.toFixed(2)} ± ${error.toFixed(2)} shots (s.e.)` };
}

// At random, the last of 15 blocks among 64 cells is found after 15 x 65 / 16 = 60.9 shots.
const TARGETS = [
  { fleet: "classic", densityLimit: 40.7, championLimit: 40.3 },
  { fleet: "free", densityLimit: 60.9, championLimit: 45 },
];

for (const { fleet, densityLimit, championLimit } of TARGETS) {
  const [theirs, ours] = [measure(density, fleet), measure(champion, fleet)];
  const runs = [["density", theirs, densityLimit], ["champion", ours, championLimit]] as const;
  for (const [name, { shots }, limit] of runs) {
    const { mean, figure } = estimate(shots);
    report(`${name}, ${fleet} fleet, ${GAMES} games`, figure, `at most ${limit}`, mean <= limit);
  }
  const lead = estimate(theirs.shots.map((count, game) => count - ours.shots[game]));
  report("  its lead, game for game", lead.figure, "over 2 s.e.", lead.mean > 2 * lead.error);
  report("  CPU a game, rules included", `${ours.cpu.toFixed(1)} ms`, "at most 50", ours.cpu <= 50);
  report("  slowest move", `${ours.slowest.toFixed(0)} ms`, "under 1000", ours.slowest < 1000);
}
