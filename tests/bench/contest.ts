/** Contests: `--trusted`, resuming, the processes of a large field, and false verdicts. Linux only. */

import { join } from "node:path";
import { recordOf } from "../../src/arena/known_games.ts";
import { seatingsOf } from "../../src/arena/rounds.ts";
import { Random } from "../../src/core/random.ts";
import { formatGame } from "../../src/formats/game_record.ts";
import { formatPlan } from "../../src/formats/results.ts";
import { orElse } from "../../src/platform/files.ts";
import { LineReader } from "../../src/platform/streams.ts";
import { planOf, playedWith, shareOfLeads, simulate } from "../arena/simulation.ts";
import { circler } from "../support/bots.ts";
import { RUN_AS_TASK, RUN_MAIN, scratch, sleep, spawnBotcade } from "../support/program.ts";
import { processStatus, report } from "./report.ts";

using folder = scratch();

function start(...args: string[]) {
  return new Deno.Command(Deno.execPath(), {
    args: [...RUN_MAIN, ...args],
    cwd: folder.path,
    env: { BOTCADE_SAVES: folder.data },
    stdout: "piped",
    stderr: "null",
  }).spawn();
}

/** `random` against itself at one job. The rates are from the first game's line to the last. */
async function race(games: number, ...args: string[]) {
  const duel = "auto --bot random --vs random --seed 0 --jobs 1 --json".split(" ");
  const child = start(...duel, "--games", `${games}`, ...args);
  const [reader, lines] = [new LineReader(Infinity), [] as string[]];
  let began: number | undefined;
  for await (const bytes of child.stdout) {
    began ??= performance.now();
    lines.push(...reader.feed(bytes));
  }
  const seconds = (performance.now() - began!) / 1000;
  if (lines.length !== games) throw new Error(`${args}: ${lines.length} of ${games} games`);
  const steps = lines.reduce((sum, line) => sum + JSON.parse(line).steps, 0);
  return { lines, stepRate: steps / seconds, gameRate: games / seconds };
}

async function trusted() {
  for (const [game, size] of [["snake", "dualSize=11x11"], ["battlesnake", "size=11x11"]]) {
    const slow = await race(500, "--game", game, "--set", size);
    const fast = await race(10_000, "--game", game, "--set", size, "--trusted");
    const isSame = slow.lines.every((line, index) => line === fast.lines[index]);
    const ratio = fast.stepRate / slow.stepRate;
    report(
      `--trusted, ${game} at 11x11 (${fast.gameRate.toFixed(0)} games/s)`,
      `${ratio.toFixed(1)}x: ${fast.stepRate.toFixed(0)} to ${slow.stepRate.toFixed(0)} steps/s`,
      "20x, the same games",
      ratio >= 20 && isSame,
    );
  }
  folder.write("loops.js", circler("while (true);"));
  const loop = "auto --bot loops.js --vs random --games 2 --move-ms 200 --trusted --json";
  const kinds = (await spawnBotcade(folder, ...loop.split(" "))).json().map(({ fault }) =>
    fault.kind
  );
  const survives = kinds.join() === "timeout,timeout";
  report("--trusted with a bot that loops", kinds.join(", "), "two timeouts", survives);
}

async function resuming() {
  const arena = "arena tictactoe/random tictactoe/medium --trusted --json --results r.jsonl";
  const run = () => spawnBotcade(folder, ...arena.split(" "), "--games", "100000");
  const unbroken = (await run()).out.trimEnd().split("\n").at(-1);
  const began = performance.now();
  const { out } = await run();
  const seconds = (performance.now() - began) / 1000;
  const megabytes = Deno.statSync(join(folder.path, "r.jsonl")).size / 2 ** 20;
  report(
    `resuming 100,000 results (${megabytes.toFixed(0)} MB)`,
    `${seconds.toFixed(2)} s`,
    "2 s, the same table",
    seconds < 2 && out.trimEnd() === unbroken,
  );
}

async function defaultContest() {
  const [entries, pairs] = [12, 66];
  for (let bot = 0; bot < entries; bot++) {
    folder.write(
      `trivial/${bot}.ts`,
      `import { freeCells } from "botcade/tictactoe";
      export default { game: "tictactoe", move: ({ board }) => freeCells(board).at(-${bot} % 2) };`,
    );
  }
  const began = performance.now();
  const { code } = await spawnBotcade(folder, ..."arena trivial --jobs 1 --seed 1".split(" "));
  const pairMs = (performance.now() - began) / pairs;
  const target = 125;
  const name = `a default contest of ${entries} trivial bots`;
  report(name, `${pairMs.toFixed(0)} ms a pair`, `${target} ms`, code === 0 && pairMs <= target);
}

/** The kilobytes in use by `pid` and by each of its living children. */
function memoryOfFamily(pid: number) {
  const children = [...Deno.readDirSync(`/proc/${pid}/task`)].flatMap(({ name }) =>
    Deno.readTextFileSync(`/proc/${pid}/task/${name}/children`).match(/\d+/g) ?? []
  );
  return [pid, ...children.map(Number)].map((member) => processStatus(member, "VmRSS"));
}

async function fortyBots() {
  for (let bot = 0; bot < 40; bot++) folder.write(`class/${bot}.js`, circler(`// ${bot}`));
  const child = start(..."arena class --gauntlet --games 2 --jobs 1 --set steps=50".split(" "));
  let [isRunning, processes, megabytes] = [true, 0, 0];
  for (child.output().then(() => isRunning = false); isRunning; await sleep(10)) {
    try {
      const sizes = memoryOfFamily(child.pid);
      processes = Math.max(processes, sizes.length);
      megabytes = Math.max(megabytes, sizes.reduce((sum, size) => sum + size) / 1024);
    } catch {
      // One of them has just ended.
    }
  }
  report(
    "40 bots at --jobs 1",
    `${processes} processes, ${megabytes.toFixed(0)} MB`,
    "the arena, esbuild and 2 seats",
    processes <= 4,
  );
}

/** Equal bots that draw a third of their games. A share is met within two standard errors. */
function falseVerdicts() {
  const random = Random.fromSeed(0);
  for (
    const [name, runs, changes] of [
      ["ten pairs", 40_000, { games: 20 }],
      ["fifty pairs", 10_000, { games: 100 }],
      ["--sprt", 2000, { games: 20_000, sprt: true }],
    ] as const
  ) {
    const share = shareOfLeads(runs, () => simulate(random, [0, 0], changes));
    const margin = 2 * Math.sqrt(0.05 * 0.95 / runs);
    const figure = `${(100 * share).toFixed(1)}% of ${runs}`;
    report(`equal bots called different, ${name}`, figure, "5%", share <= 0.05 + margin);
  }
}

/** `report` on one seed of a round robin between 500 imaginary bots. */
async function fiveHundred() {
  const [plan, random] = [planOf(500, { games: 2 }), Random.fromSeed(0)];
  const games = seatingsOf(plan).map((seating) => {
    const merits = seating.bots.map((bot) => bot + random.below(300));
    return formatGame(recordOf(plan, playedWith({ ...seating, seed: 0 }, merits)));
  });
  folder.write("500.jsonl", formatPlan(plan) + games.join(""));
  const began = performance.now();
  const child = new Deno.Command(Deno.execPath(), {
    args: [...RUN_AS_TASK, "report", "500.jsonl"],
    cwd: folder.path,
    stdout: "null",
  }).spawn();
  let [isRunning, megabytes] = [true, 0];
  for (child.status.then(() => isRunning = false); isRunning; await sleep(10)) {
    megabytes = orElse(() => processStatus(child.pid, "VmHWM") / 1024, megabytes);
  }
  const seconds = (performance.now() - began) / 1000;
  const figure = `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
  report("report on 500 entries", figure, "3 s, 300 MB", seconds < 3 && megabytes < 300);
}

await defaultContest();
await fiveHundred();
await trusted();
await resuming();
await fortyBots();
falseVerdicts();
