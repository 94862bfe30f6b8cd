/** How fast Snake's champion fills a board, through the real rules, and how long it thinks. */

import process from "node:process";
import champion from "../../bots/champion.ts";
import { newGame, playOut } from "../bots/snake_games.ts";
import { report } from "./report.ts";

/** The weights were tuned on other apples than these seeds give. */
const FIRST_SEED = 1_000_000;

const whole = (count: number) => Math.round(count).toLocaleString("en");
const cpuMs = ({ user, system }) => (user + system) / 1000;

/** Times by this thread's CPU, so a busy machine does not count. Only a new apple needs thought. */
function timedChampion() {
  let length = 0;
  const timer = {
    ...champion,
    slowestMs: 0,
    move(view, memory) {
      if (view.me.length === length && view.step > 3) return champion.move(view, memory);
      length = view.me.length;
      const before = process.threadCpuUsage();
      const move = champion.move(view, memory);
      timer.slowestMs = Math.max(timer.slowestMs, cpuMs(process.threadCpuUsage(before)));
      return move;
    },
  };
  return timer;
}

export function measureFill(settings: Record<string, string>, games: number, target: number) {
  const timer = timedChampion();
  const before = process.cpuUsage();
  const results = Array.from(
    { length: games },
    (_, game) => playOut(newGame(settings, FIRST_SEED + game), timer),
  );
  const seconds = cpuMs(process.cpuUsage(before)) / 1000 / games;
  const mean = results.reduce((sum, { steps }) => sum + steps, 0) / games;
  const variance = results.reduce((sum, { steps }) => sum + (steps - mean) ** 2, 0) / (games - 1);
  const lost = results.filter(({ end }) => end !== "full").length;
  report(
    `${settings.size}, apples ${settings.apples}, ${games} games`,
    `${whole(mean)} ± ${whole(Math.sqrt(variance / games))} (s.e.), ${lost} lost`,
    `at most ${whole(target)} steps`,
    mean <= target && lost === 0,
  );
  if (settings.size !== "40x40") return;
  report("  CPU a game", `${seconds.toFixed(1)} s`, "at most 6 s", seconds <= 6);
  const { slowestMs } = timer;
  report("  slowest move", `${slowestMs.toFixed(0)} ms`, "at most 50 ms", slowestMs <= 50);
}
