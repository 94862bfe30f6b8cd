/** The Python package's speed. It needs Linux, and gymnasium and numpy in `python3` or `$PYTHON`. */

import { join } from "node:path";
import { ROOT, scratch } from "../support/program.ts";
import { pythonCommand } from "../support/python.ts";
import { report } from "./report.ts";

/** The peers' steps a CPU-second, as measured for docs/benchmarks.md. */
const [HISSS, PUFFERLIB] = [12_600, 7_800_000];
const CONNECT_FOUR = join(ROOT, "src", "games", "starter.ts");

/** The opponent `python` is a random policy in Python, which gets its own observations. */
const CASES = [
  ["Snake at 10x10", "Snake", { size: "10x10" }, PUFFERLIB / 2, "half of PufferLib"],
  ["Battlesnake duels", "Battlesnake", { opponents: ["python"] }, 30 * HISSS, "30 times hisss"],
  ["Battlesnake against greedy", "Battlesnake", { opponents: ["greedy"] }, 5000],
  ["Battleships", "Battleships", {}, 10_000],
  ["Tic-tac-toe against random", "TicTacToe", {}, 20_000],
  ["A user's Connect Four against random", "Game", { game: CONNECT_FOUR }, 10_000],
];

const thousands = (steps) => `${Number((steps / 1000).toPrecision(3))} k`;

for (const [name, game, keywords, least, why] of CASES) {
  using folder = scratch();
  const script = join(import.meta.dirname, "python_rate.py");
  const command = pythonCommand(folder, script, `botcade/${game}-v0`, JSON.stringify(keywords));
  const { success, stdout, stderr } = await command.output();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
  const rate = Number(new TextDecoder().decode(stdout));
  const target = `at least ${thousands(least)}${why ? `, ${why}` : ""}`;
  report(name, `${thousands(rate)} steps a CPU-second`, target, rate >= least);
}
