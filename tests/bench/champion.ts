/** How fast Snake's champion fills a board, through the real rules, and how long it thinks. */

import process from "node:process";
import champion from "../../bots/champion.ts";
import { newGame, playOut } from "../bots/snake_games.ts";
import { report } from "./report.ts";

/** The weights were tuned on seeds below 10,000. */
const FIRST_SEED = 1_000_000;
const BOARDS = [
  { size: "10x10", games: 1000, target: 1000 },
  { size: "20x20", games: 100, target: 10_600 },
  { size: "30x30", games: 30, target: 44_500 },
  { size: "40x40", games: 100, target: 124_000 },
];

const whole = (count: number) => Math.round(count).toLocaleString("en");
const cpuMs = ({ user, system }) => (user + system) / 1000;

/** Times by this thread's CPU, so a busy machine does not count. Only a new apple needs thought. */
function timedChampion() {
  let length = 0;
  const timer = {
    ...champion,
    slowestMs: 0,
    move(view, memory) {
      if (view.me.length === length && view.step > 2) return champion.move(view, memory);
      length = view.me.length;
      const before = process.threadCpuUsage();
      const move = champion.move(view, memory);
      timer.slowestMs = Math.max(timer.slowestMs, cpuMs(process.threadCpuUsage(before)));
      return move;
    },
  };
  return timer;
}

for (const { size, games, target } of BOARDS) {
  const timer = timedChampion();
  const before = process.cpuUsage();
  const results = Array.from(
    { length: games },
    (_, game) => playOut(newGame({ size, apples: "anywhere" }, FIRST_SEED + game), timer),
  );
  const seconds = cpuMs(process.cpuUsage(before)) / 1000 / games;
  const mean = results.reduce((sum, { steps }) => sum + steps, 0) / games;
  const variance = results.reduce((sum, { steps }) => sum + (steps - mean) ** 2, 0) / (games - 1);
  const lost = results.filter(({ end }) => end !== "full").length;
  report(
    `${size}, apples anywhere, ${games} games`,
    `${whole(mean)} ± ${whole(Math.sqrt(variance / games))} (s.e.), ${lost} lost`,
    `under ${whole(target)} steps`,
    mean < target && lost === 0,
  );
  if (size !== "40x40") continue;
  report("CPU a 40x40 game", `${seconds.toFixed(1)} s`, "at most 6 s", seconds <= 6);
  report(
    "slowest move",
    `${timer.slowestMs.toFixed(0)} ms`,
    "at most 50 ms",
    timer.slowestMs <= 50,
  );
}
