import { newGame } from "botcade/engine";
import { nextCell, safeMoves } from "botcade/snake";
import { findBot } from "../../src/bots/catalog.ts";
import { loadBot } from "../../src/bots/load.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { scratch } from "../support/program.ts";
import { snakeSettings } from "../support/snake.ts";
import { compareRates, rate, ROUNDS } from "./rates.ts";
import { median, report } from "./report.ts";

const NAMES = ["up", "right", "down", "left"];

/** The heading to take from each cell of a square board, for a tour of it all. */
function tourOf(side) {
  return Uint8Array.from({ length: side * side }, (_, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    if (x === 0) return y === 0 ? 1 : 0;
    if (y === side - 1) return 3;
    return y % 2 === 0 ? (x === side - 1 ? 2 : 1) : x === 1 ? 2 : 3;
  });
}

/** Plays games of Snake at 11x11 as a training loop does, and returns their steps. */
function playWithEngine(round, looks) {
  const circle = NAMES.map((name) => [name]);
  let steps = 0;
  for (let seed = 0; steps < 300_000; seed++) {
    const game = newGame("snake", { seed: 1e6 * round + seed, options: { size: "11x11" } });
    if (looks) { while (game.outcome === null) game.step([towardApple(game.view(0))]); }
    else while (game.outcome === null) game.step(circle[game.steps >> 2 & 3]);
    steps += game.steps;
  }
  return steps;
}

function towardApple(view) {
  const { me: { head }, apples: [apple] } = view;
  const distance = ({ x, y }) => Math.abs(x - apple.x) + Math.abs(y - apple.y);
  const moves = safeMoves(view);
  return moves.find((move) => distance(nextCell(head, move)) < distance(head)) ?? moves[0] ?? "up";
}

async function inOneProcess() {
  for (const [name, looks, target] of [["no views", false, 1e6], ["a view each", true, 2e5]]) {
    const rates = [];
    while (rates.length < ROUNDS) rates.push(await rate(() => playWithEngine(rates.length, looks)));
    const figure = `${(median(rates) / 1e6).toPrecision(3)} M steps/s`;
    const wanted = `at least ${target / 1e6} M`;
    report(`botcade/engine at 11x11, ${name}`, figure, wanted, median(rates) >= target);
  }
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
  const bot = await loadBot(findBot(`${folder.path}/fixed.js`), {
    dataFolder: folder.data,
    moveMs: 1000,
  });
  const sandboxed = async (seed) => {
    const settings = snakeSettings({ apples: "anywhere" });
    const setup = { game: bot.game, settings, seats: [{ kind: "bot", name: bot.name }] };
    const { steps, end } = await startMatch(setup, seed, [bot]).match.run();
    if (end !== "full") throw new Error(`The bot's game ended with ${end}`);
    return steps;
  };
  const { ratio, figure } = await compareRates(sandboxed, roundTrips);
  report("the sandbox against a pipe round trip", figure, "at least 75x", ratio >= 75);
  bot.close();
  await writer.close();
  await echo.status;
}

await inOneProcess();
await throughTheSandbox();
