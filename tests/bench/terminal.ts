import { Buffer } from "node:buffer";
import { join } from "node:path";
import champion from "../../bots/champion.ts";
import greedy from "../../bots/greedy.ts";
import { GAMES } from "../../src/games/all.ts";
import { outputOf } from "../../src/release/tools.ts";
import { Canvas, Frame } from "../../src/tui/canvas.ts";
import { Painter } from "../../src/tui/painter.ts";
import { ROOT, RUN_AS_TASK, RUN_MAIN, scratch, sleep } from "../support/program.ts";
import { frameInputOf, LOOKS, screenOf } from "../support/screens.ts";
import { saveFile } from "../support/snake.ts";
import { KEYS, Window } from "../support/window.ts";
import { median, processStatus, report } from "./report.ts";

const STEP_MS = 100;
/** An earlier best that both games pass, so that its fall is counted too. */
const BEST = 20;

/**
 * Paints every frame of one game at 80x24 in true colour, as for a person at the default speed:
 * one for each step, and those that effects ask for in between.
 */
function bytesAStep(name, bot) {
  const game = GAMES.find(({ id }) => id === "snake");
  const state = game.start(game.options.initial, 1, ["person"]);
  const [screen, painter, memory] = [screenOf(game), new Painter(), bot.start?.(state.view(0))];
  const frames = [0, 1].map(() => new Frame(80, 23, LOOKS.colour));
  const paint = (ms, shown = frames[1]) => {
    const ageOf = (step) => (state.steps - step) * STEP_MS + ms;
    frames[0].clear();
    screen({ ...frameInputOf(state), best: BEST, ageOf }).draw(new Canvas(frames[0]));
    const output = painter.paint(shown, frames[0]);
    frames.reverse();
    return Buffer.byteLength(output);
  };
  paint(0, null);
  let bytes = 0;
  while (state.outcome === null) {
    state.step([bot.move(state.view(0), memory)]);
    const until = state.outcome === null ? STEP_MS : Infinity;
    for (let ms = 0; ms < until; ms += frames[1].redrawInMs) bytes += paint(ms);
  }
  const mean = bytes / state.steps;
  const figure = `${mean.toFixed(0)} (${state.steps} steps, score ${state.scores[0]})`;
  report(`bytes a step, ${name}`, figure, "at most 120", mean <= 120);
}

async function firstScreen() {
  using folder = scratch({ "empty.ts": "" });
  const time = async (args, options, ready) => {
    const began = performance.now();
    await using term = new Window(folder, args, options);
    while (!ready(term)) await sleep(0);
    return performance.now() - began;
  };
  const install = ["task", "-q", "install", "--root", folder.path];
  await outputOf(Deno.execPath(), install, ROOT);
  const ways = [
    {
      name: "first screen against an empty script",
      most: 7,
      options: { command: [Deno.execPath(), ...RUN_AS_TASK] },
    },
    {
      name: "the same, installed",
      most: 4,
      options: { command: [join(folder.path, "bin", "botcade")] },
    },
  ];
  const [empty, times] = [[], ways.map(() => [])];
  for (let run = 0; run < 21; run++) {
    const script = { command: [Deno.execPath(), "run", "empty.ts"] };
    empty.push(await time([], script, (term) => term.status !== null));
    for (const [way, { options }] of ways.entries()) {
      times[way].push(await time(["play"], options, (term) => term.output.includes("SINGLE PLAY")));
    }
  }
  ways.forEach(({ name, most }, way) => {
    const [ms, emptyMs] = [median(times[way]), median(empty)];
    const figure = `${(ms / emptyMs).toFixed(1)}x (${ms.toFixed(0)} ms, ${emptyMs.toFixed(0)} ms)`;
    report(name, figure, `at most ${most}x`, ms <= most * emptyMs);
  });
}

async function idle(name, keys) {
  using folder = scratch();
  const preload = ["--preload", join(import.meta.dirname!, "count_timers.ts")];
  const command = [Deno.execPath(), RUN_MAIN[0], ...preload, ...RUN_MAIN.slice(1)];
  await using term = new Window(folder, ["play"], { command });
  await term.see("SINGLE PLAY");
  term.type(...keys);
  const countAfter = async (ms) => {
    await sleep(ms);
    term.kill("SIGUSR2");
    await sleep(200);
    return [term.output.length, ...folder.read("timers").split(" ").map(Number)];
  };
  const [before, after] = [await countAfter(1000), await countAfter(5000)];
  const [bytes, timers] = [after[0] - before[0], after[1] - before[1] + before[2]];
  report(`5 s of ${name}`, `${bytes} bytes, ${timers} timers`, "none", bytes + timers === 0);
}

/** Steers round a square for a minute. Each write from the arcade is one step. */
async function aMinuteOfPlay() {
  using folder = scratch();
  const file = saveFile("40x40", [{ body: [[5, 5], [4, 5], [3, 5]], heading: "right" }], [[
    39,
    39,
  ]]);
  await using term = new Window(folder, ["play", "--load", folder.write("save.json", file)], {
    command: [Deno.execPath(), ...RUN_AS_TASK],
  });
  await term.pick("RESUME");
  await term.see("READY");
  await term.seeNo("READY");
  const times = [];
  for (let seen = term.output.length; times.length < 620; seen = term.output.length) {
    while (term.output.length === seen) await sleep(1);
    times.push(performance.now());
    if (times.length % 10 === 0) {
      term.type([KEYS.right, KEYS.down, KEYS.left, KEYS.up][times.length / 10 % 4]);
    }
  }
  const drift = median(times.slice(600).map((time, step) => time - times[step] - 60_000));
  report(
    "drift over 600 steps (60 s)",
    `${drift.toFixed(1)} ms`,
    "under 10 ms",
    Math.abs(drift) < 10,
  );
  const megabytes = processStatus(term.pid, "VmHWM") / 1024;
  report(
    "peak resident memory in single play",
    `${megabytes.toFixed(0)} MB`,
    "under 100 MB",
    megabytes < 100,
  );
}

bytesAStep("a game that ends in a crash", greedy);
bytesAStep("a game that fills the board", champion);
await firstScreen();
await Promise.all([idle("a menu", []), idle("a pause", ["1", KEYS.escape]), aMinuteOfPlay()]);
