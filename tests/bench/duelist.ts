/** How strong and how quick the duelist is, on seeds that it was not tuned on. */

import duelist from "../../bots/duelist.ts";
import greedy from "../../bots/greedy.ts";
import careful from "../support/careful_bot.ts";
import { rules, snakeSettings } from "../support/snake.ts";
import { report } from "./report.ts";

const FIRST_SEED = 1_000_000;
const PAIRS = 50;

const timing = { moves: 0, totalMs: 0, slowestMs: 0 };

function timedMove(view, memory) {
  const began = performance.now();
  const move = duelist.move(view, memory);
  const ms = performance.now() - began;
  timing.moves++;
  timing.totalMs += ms;
  timing.slowestMs = Math.max(timing.slowestMs, ms);
  return move;
}

function winnerOf(rival, seed, seat) {
  const state = rules.start(rules.options.parse(snakeSettings()), seed, ["bot", "bot"]);
  const memory = duelist.start(rules.view(state, seat));
  while (rules.outcome(state) === null) {
    const moves = [0, 1].map((mover) => {
      const view = rules.view(state, mover);
      return mover === seat ? timedMove(view, memory) : rival.move(view);
    });
    rules.step(state, moves);
  }
  return rules.outcome(state).winner;
}

for (const [name, rival, target] of [["greedy", greedy, 95], ["careful", careful, 85]] as const) {
  let [won, drawn, lost] = [0, 0, 0];
  for (let game = 0; game < 2 * PAIRS; game++) {
    const seat = game % 2;
    const winner = winnerOf(rival, FIRST_SEED + (game >> 1), seat);
    if (winner === seat) won++;
    else if (winner === null) drawn++;
    else lost++;
  }
  const score = 100 * (won + drawn / 2) / (2 * PAIRS);
  report(
    `duelist against ${name}, ${2 * PAIRS} games`,
    `${score.toFixed(1)}% (${won} won, ${drawn} drawn, ${lost} lost)`,
    `at least ${target}%`,
    score >= target,
  );
}

const meanMs = timing.totalMs / timing.moves;
report("duelist's mean move", `${meanMs.toFixed(2)} ms`, "at most 3 ms", meanMs <= 3);
const { slowestMs } = timing;
report("duelist's slowest move", `${slowestMs.toFixed(1)} ms`, "under 50 ms", slowestMs < 50);
