/** How strong and how quick the Battlesnake champion is, on seeds that it was not tuned on. */

import { playGame } from "botcade/engine";
import champion from "../../bots/battlesnake/champion.ts";
import greedy from "../../bots/battlesnake/greedy.ts";
import { report } from "./report.ts";

const FIRST_SEED = 1_000_000;
/** The arcade's default. Its fastest speed leaves a move 100 ms. */
const MOVE_LIMIT_MS = 1000;

const CONTESTS = [
  { ruleset: "standard", size: "11x11", seats: 2, games: 100, target: 95 },
  { ruleset: "royale", size: "11x11", seats: 2, games: 10, target: 90 },
  { ruleset: "wrapped", size: "11x11", seats: 2, games: 10, target: 90 },
  { ruleset: "constrictor", size: "11x11", seats: 2, games: 10, target: 90 },
  { ruleset: "wrapped_constrictor", size: "11x11", seats: 2, games: 10, target: 90 },
  { ruleset: "standard", size: "11x11", seats: 4, games: 100, target: 85 },
  { ruleset: "royale", size: "11x11", seats: 4, games: 40, target: 90 },
  { ruleset: "standard", map: "snail_mode", size: "11x11", seats: 4, games: 40, target: 90 },
  { ruleset: "constrictor", size: "11x11", seats: 4, games: 100, target: 90 },
  { ruleset: "standard", size: "19x19", seats: 8, games: 24, target: 75 },
];

let times = [];
let slowestMs = 0;
const timed = {
  ...champion,
  move(view, memory) {
    const began = performance.now();
    const move = champion.move(view, memory);
    times.push(performance.now() - began);
    slowestMs = Math.max(slowestMs, times.at(-1));
    return move;
  },
};

for (const { ruleset, map, size, seats, games, target } of CONTESTS) {
  let [won, drawn] = [0, 0];
  times = [];
  for (let game = 0; game < games; game++) {
    const seat = game % seats;
    const bots = Array(seats).fill(greedy).with(seat, timed);
    const seed = FIRST_SEED + Math.floor(game / seats);
    const { winner, ranks } = await playGame(bots, { seed, options: { ruleset, map, size } });
    if (winner === seat) won++;
    else if (ranks[seat] === 0) drawn++;
  }
  const score = 100 * (won + drawn / 2) / games;
  const meanMs = times.reduce((sum, ms) => sum + ms) / times.length;
  report(
    `${map ?? ruleset} ${size} against ${seats - 1} greedy`,
    `${score.toFixed(1)}% of ${games}, ${meanMs.toFixed(1)} ms a move`,
    `at least ${target}%`,
    score >= target,
  );
}

const { scores, steps } = await playGame([timed], { seed: FIRST_SEED, options: { steps: 3000 } });
report("alone at 11x11", `length ${scores[0]} in ${steps} turns`, "at least 61", scores[0] >= 61);
report(
  "slowest move",
  `${slowestMs.toFixed(0)} ms`,
  `under ${MOVE_LIMIT_MS / 10} ms`,
  slowestMs < MOVE_LIMIT_MS / 10,
);
