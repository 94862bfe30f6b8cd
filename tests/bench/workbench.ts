import cycle from "../../bots/cycle.ts";
import project from "../../deno.json" with { type: "json" };
import { Playback } from "../../src/engine/playback.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { formatReplay, parseReplay } from "../../src/formats/replay.ts";
import { gameById } from "../../src/games/all.ts";
import { scripted } from "../support/players.ts";
import { ROOT, scratch, sleep, spawnBotcade } from "../support/program.ts";
import { SOME_DAY } from "../support/samples.ts";
import { snakeSettings } from "../support/snake.ts";
import { processStatus, report } from "./report.ts";

/** Does a fixed amount of work a move: a few milliseconds. */
const THINKER = `export default { game: "tictactoe", move({ board }) {
  let sum = 0;
  for (let i = 0; i < 3e6; i++) sum += Math.sqrt(i);
  return sum > 0 ? board.indexOf(null) : -1;
} };`;

async function jobs() {
  using folder = scratch({ "a.js": THINKER, "b.js": THINKER });
  const rates = [];
  for (const jobs of ["1", "2"]) {
    const began = performance.now();
    await spawnBotcade(folder, "arena", "a.js", "b.js", "--games", "200", "--jobs", jobs);
    rates.push(200_000 / (performance.now() - began));
  }
  const ratio = rates[1] / rates[0];
  const figure = `${ratio.toFixed(2)}x (${
    rates.map((rate) => rate.toFixed(1)).join(", ")
  } games/s)`;
  report("two jobs against one, bots that think", figure, "at least 1.6x", ratio >= 1.6);
}

async function peakMegabytes(games) {
  using folder = scratch();
  const args = [
    ...project.tasks.arena.split(" deno ")[1].split(" "),
    "tictactoe/random",
    "tictactoe/medium",
    "--games",
    `${games}`,
    "--json",
  ];
  const options = {
    args,
    cwd: ROOT,
    env: { BOTCADE_SAVES: folder.data },
    stdout: "null",
    stderr: "null",
  } as const;
  const child = new Deno.Command(Deno.execPath(), options).spawn();
  let peak = 0;
  while (await Promise.race([child.status, sleep(50)]) === undefined) {
    try {
      peak = processStatus(child.pid, "VmHWM") / 1024;
    } catch {
      // It has just ended.
    }
  }
  return peak;
}

async function memory() {
  const [fewer, more] = [await peakMegabytes(10_000), await peakMegabytes(100_000)];
  const figure = `${(more / fewer).toFixed(2)}x (${fewer.toFixed(0)} MB, ${more.toFixed(0)} MB)`;
  report("memory at 100,000 games against 10,000", figure, "about 1x", more / fewer < 1.25);
}

async function seeking() {
  const settings = snakeSettings({ steps: "130000" });
  const game = gameById("snake");
  const tour = cycle.start(game.start(settings, 1, ["bot"]).view(0));
  const setup = { game, settings, seats: [{ kind: "bot", name: "cycle" }] };
  const { match, recording } = startMatch(setup, 1, [scripted((view) => cycle.move(view, tour))]);
  const result = await match.run();
  const playback = new Playback(parseReplay(JSON.parse(formatReplay(recording(), SOME_DAY))));
  const times = [1, 0.3, 0.999, 0.5, 0.01, 0.77].map((share) => {
    const began = performance.now();
    playback.seek(Math.round(share * playback.length));
    return performance.now() - began;
  });
  const figure = `first ${times[0].toFixed(0)} ms, then ${
    Math.max(...times.slice(1)).toFixed(1)
  } ms`;
  report(`slowest seek in ${result.steps} steps`, figure, "under 100 ms", Math.max(...times) < 100);
}

await jobs();
await memory();
await seeking();
