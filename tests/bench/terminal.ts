import { join } from "node:path";
import cycle from "../../bots/cycle.ts";
import { snake } from "../../src/games/snake/mod.ts";
import { Painter } from "../../src/tui/painter.ts";
import { RUN_MAIN, scratch, sleep } from "../support/program.ts";
import { contextOf, draw, LOOKS, screenOf } from "../support/screens.ts";
import { rules, saveFile, snakeSettings } from "../support/snake.ts";
import { KEYS, Window } from "../support/window.ts";
import { median, processStatus, report } from "./report.ts";

/** Samples runs of steps from a whole game, each run around an apple, at 80x24 in true colour. */
function bytesAStep() {
  const state = rules.start(rules.options.parse(snakeSettings()), 1, ["person"]);
  const tour = cycle.start(rules.view(state, 0));
  const [screen, painter, table] = [screenOf(snake), new Painter(), contextOf(snake, 1)];
  const frame = () =>
    draw(80, 23, (canvas) => screen.draw(canvas, rules.view(state, 0), table), LOOKS.colour);
  const sizes = [];
  let shown = null;
  while (rules.outcome(state) === null) {
    const { me: { head }, apples: [apple] } = rules.view(state, 0);
    const near = head.y === apple.y && Math.abs(head.x - apple.x) < 6;
    if (!near) shown = null;
    else if (shown === null) painter.paint(null, shown = frame());
    rules.step(state, [cycle.move(rules.view(state, 0), tour)]);
    if (shown !== null) {
      sizes.push(new TextEncoder().encode(painter.paint(shown, shown = frame())).length);
    }
  }
  const [mean, most] = [sizes.reduce((a, b) => a + b) / sizes.length, Math.max(...sizes)];
  report(
    "bytes a step, lengths 3 to 1600",
    `mean ${mean.toFixed(0)}, most ${most}`,
    "at most 120",
    most <= 120,
  );
}

async function firstScreen() {
  using folder = scratch({ "empty.ts": "" });
  const time = async (args, options, ready) => {
    const began = performance.now();
    await using term = new Window(folder, args, options);
    while (!ready(term)) await sleep(0);
    return performance.now() - began;
  };
  const [empty, arcade] = [[], []];
  for (let run = 0; run < 21; run++) {
    const script = { command: [Deno.execPath(), "run", "empty.ts"] };
    empty.push(await time([], script, (term) => term.status !== null));
    arcade.push(await time(["play"], {}, (term) => term.output.includes("SINGLE PLAY")));
  }
  const ratio = median(arcade) / median(empty);
  const figure = `${ratio.toFixed(1)}x (${median(arcade).toFixed(0)} ms, ${
    median(empty).toFixed(0)
  } ms)`;
  report("first screen against an empty script", figure, "at most 6x", ratio <= 6);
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
  await using term = new Window(folder, ["play", "--load", folder.write("save.json", file)]);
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

bytesAStep();
await firstScreen();
await Promise.all([idle("a menu", []), idle("a pause", ["1", KEYS.escape]), aMinuteOfPlay()]);
