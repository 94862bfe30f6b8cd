/** How strong and how quick the duelist and `medium` are, on seeds that they were not tuned on. */

import { playGame } from "botcade/engine";
import duelist from "../../bots/duelist.ts";
import greedy from "../../bots/greedy.ts";
import medium from "../../bots/medium.ts";
import careful from "../support/careful_bot.ts";
import territory from "../support/territory_bot.ts";
import { report } from "./report.ts";

const FIRST_SEED = 1_000_000;
const BOTS = { duelist: { ...duelist, move: timedMove }, medium, greedy, careful, territory };

/** The first bot is the one measured, and `target` is the range of its score, in percent. */
const MATCHES = [
  { bots: ["duelist", "medium"], games: 60, target: [65, 95] },
  { bots: ["medium", "greedy"], games: 100, target: [65, 95] },
  { bots: ["duelist", "territory"], options: { dualSize: "20x20" }, games: 100, target: [85, 100] },
  { bots: ["duelist", "territory"], games: 20, target: [85, 100] },
  { bots: ["duelist", "greedy"], games: 40, target: [95, 100] },
  { bots: ["duelist", "careful"], games: 40, target: [95, 100] },
  { bots: ["duelist", "medium"], options: { level: "manor" }, games: 10, target: [65, 100] },
  { bots: ["duelist", "medium"], options: { level: "labyrinth" }, games: 10, target: [65, 100] },
  {
    bots: ["duelist", "medium"],
    options: { level: "islands", edges: "wrap" },
    games: 10,
    target: [65, 100],
  },
  { bots: ["duelist", "medium", "medium", "greedy"], games: 12, target: [50, 100] },
  {
    bots: ["duelist", "territory", "territory", "medium"],
    options: { dualSize: "30x20" },
    games: 24,
    target: [50, 100],
  },
];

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

for (const { bots, options = {}, games, target: [least, most] } of MATCHES) {
  let [won, drawn, lost] = [0, 0, 0];
  // Each seed is played once from each seat.
  for (let game = 0; game < games; game++) {
    const seat = game % bots.length;
    const seated = bots.map((_, index) => BOTS[bots.at(index - seat)]);
    const seed = FIRST_SEED + Math.floor(game / bots.length);
    const { winner, ranks, fault } = await playGame(seated, { seed, options });
    if (fault !== undefined) throw new Error(`Seed ${seed}: ${JSON.stringify(fault)}`);
    if (winner === seat) won++;
    else if (ranks[seat] === 0) drawn++;
    else lost++;
  }
  const score = 100 * (won + drawn / 2) / games;
  report(
    [`${bots[0]} against ${bots.slice(1).join(" + ")}`, ...Object.values(options)].join(", "),
    `${score.toFixed(1)}% (${won} won, ${drawn} drawn, ${lost} lost)`,
    most < 100 ? `${least}% to ${most}%` : `at least ${least}%`,
    score >= least && score <= most,
  );
}

const meanMs = timing.totalMs / timing.moves;
report("duelist's mean move", `${meanMs.toFixed(2)} ms`, "at most 3 ms", meanMs <= 3);
const { slowestMs } = timing;
report("duelist's slowest move", `${slowestMs.toFixed(1)} ms`, "under 50 ms", slowestMs < 50);
