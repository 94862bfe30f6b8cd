import { findBot } from "../../src/bots/catalog.ts";
import { loadBot } from "../../src/bots/load.ts";
import { Random } from "../../src/core/random.ts";
import { noTiming } from "../../src/engine/contestant.ts";
import { Match } from "../../src/engine/match.ts";
import { scratch } from "../support/program.ts";
import { rules, snakeSettings } from "../support/snake.ts";
import { median, report } from "./report.ts";

const NAMES = ["up", "right", "down", "left"];
const ROUNDS = 9;

/** The heading to take from each cell of a square board, for a tour of it all. */
function tourOf(side) {
  return Uint8Array.from({ length: side * side }, (_, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    if (x === 0) return y === 0 ? 1 : 0;
    if (y === side - 1) return 3;
    return y % 2 === 0 ? (x === side - 1 ? 2 : 1) : x === 1 ? 2 : 3;
  });
}

/** The least that a game of Snake can be: no rules object, no view, no names for moves. */
function bareGame(side, tour, seed) {
  const area = side * side;
  const [taken, ring, offsets] = [
    new Uint8Array(area),
    new Int32Array(area),
    Int32Array.of(-side, 1, side, -1),
  ];
  const random = Random.fromSeed(seed);
  let [head, front, back, size, length, apple, steps] = [0, 0, 0, 1, 3, area - 1, 0];
  taken[head] = 1;
  while (size < area) {
    head += offsets[tour[head]];
    if (head === apple) length++;
    if (size < length) size++;
    else {
      taken[ring[back]] = 0;
      if (++back === area) back = 0;
    }
    if (taken[head] === 1) throw new Error("The tour is broken");
    if (++front === area) front = 0;
    taken[ring[front] = head] = 1;
    while (taken[apple] === 1 && size < area) apple = random.below(area);
    steps++;
  }
  return steps;
}

const { outcome, view, step } = rules;

function followTour(state, side, tour) {
  const actions = ["up"];
  while (outcome(state) === null) {
    const { x, y } = view(state, 0).me.head;
    actions[0] = NAMES[tour[y * side + x]];
    step(state, actions);
  }
}

function realGame(side, tour, seed) {
  const options = rules.parseOptions(
    snakeSettings({ size: `${side}x${side}`, apples: "anywhere" }),
  );
  const state = rules.start(options, seed, ["bot"]);
  followTour(state, side, tour);
  if (outcome(state).end !== "full") throw new Error("The tour is broken");
  return rules.steps(state);
}

/** Steps a second. */
async function rate(play) {
  const began = performance.now();
  return await play() * 1000 / (performance.now() - began);
}

/** The two are timed in turn, so that a busy machine slows both. */
async function compare(first, second) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push([
      await rate(() => first(round)),
      await rate(() => second(round)),
    ]);
  }
  const ratio = median(rounds.map(([a, b]) => a / b));
  const [a, b] = [0, 1].map((side) =>
    (median(rounds.map((round) => round[side])) / 1e6).toPrecision(3)
  );
  return { ratio, figure: `${ratio.toPrecision(3)}x (${a} M, ${b} M steps/s)` };
}

function games(play, side, count) {
  const tour = tourOf(side);
  return (round) =>
    Array.from({ length: count }, (_, game) => play(side, tour, round * count + game)).reduce((
      a,
      b,
    ) => a + b);
}

async function inOneProcess() {
  const bare = await compare(games(realGame, 40, 10), games(bareGame, 40, 10));
  report("step and view against a bare loop", bare.figure, "at least 0.5x", bare.ratio >= 0.5);
  const large = await compare(games(realGame, 128, 1), games(realGame, 40, 10));
  report("step and view at 128x128 against 40x40", large.figure, "about 1x", large.ratio > 0.8);
}

async function throughTheSandbox() {
  using folder = scratch({
    "echo.js":
      `const byte = new Uint8Array(1); while (Deno.stdin.readSync(byte)) Deno.stdout.writeSync(byte);`,
    "fixed.js": `const TOUR = ${JSON.stringify([...tourOf(40)].map((heading) => NAMES[heading]))};
      export default { game: "snake", move: ({ me: { head } }) => TOUR[head.y * 40 + head.x] };`,
  });
  const echo = new Deno.Command(Deno.execPath(), {
    args: ["run", "echo.js"],
    cwd: folder.path,
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const [writer, reader] = [echo.stdin.getWriter(), echo.stdout.getReader()];
  const roundTrips = async () => {
    for (let trip = 0; trip < 5000; trip++) {
      await Promise.all([writer.write(Uint8Array.of(1)), reader.read()]);
    }
    return 5000;
  };
  const { contestant } = await loadBot(findBot(`${folder.path}/fixed.js`), {
    dataFolder: folder.data,
    moveMs: 1000,
  });
  const sandboxed = async (seed) => {
    const state = rules.start(rules.parseOptions(snakeSettings({ apples: "anywhere" })), seed, [
      "bot",
    ]);
    const player = contestant.createPlayer({
      rules,
      seed,
      realTime: false,
      log() {},
      timing: noTiming(),
    });
    const { steps, end } = await new Match(rules, state, [player]).run();
    if (end !== "full") throw new Error(`The bot's game ended with ${end}`);
    return steps;
  };
  const { ratio, figure } = await compare(sandboxed, roundTrips);
  report("the sandbox against a pipe round trip", figure, "at least 100x", ratio >= 100);
  contestant.close();
  await writer.close();
  await echo.status;
}

await inOneProcess();
await throughTheSandbox();
