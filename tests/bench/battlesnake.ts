import { newGame } from "botcade/engine";
import { scratch, spawnBotcade } from "../support/program.ts";
import { median, report } from "./report.ts";

/** What the official programs made where the targets were set. Time them beside this to compare. */
const OFFICIAL = { turns: 129_000, games: 33 };
const ROUNDS = 7;
/** A snake that walks this square starves after 100 turns, unless food spawns on it. */
const SQUARE = ["up", "right", "down", "left"];
const BOTS = {
  "always up": { source: `"up"`, games: 20_000 },
  "round a square": { source: `${JSON.stringify(SQUARE)}[turn % 4]`, games: 4000 },
};

/** Two snakes on the standard board, with new games and new food. */
function turnsASecond(round) {
  const actions = SQUARE.map((move) => [move, move]);
  const began = performance.now();
  let turns = 0;
  for (let seed = 1e6 * round; turns < 300_000; seed++) {
    const game = newGame("battlesnake", { seed, seats: 2 });
    while (game.outcome === null) game.step(actions[game.steps % 4]);
    turns += game.steps;
  }
  return turns * 1000 / (performance.now() - began);
}

/** The whole command on one core, its start-up included. */
async function trustedGames({ source, games }) {
  using folder = scratch({
    "bot.js": `export default { game: "battlesnake", move: ({ turn }) => ${source} };`,
  });
  const flags = ["--trusted", "--jobs", "1", "--seed", "1", "--games", `${games}`, "--json"];
  const began = performance.now();
  const { json } = await spawnBotcade(
    folder,
    "auto",
    "--bot",
    "bot.js",
    "--vs",
    "bot.js",
    ...flags,
  );
  const seconds = (performance.now() - began) / 1000;
  const played = json();
  const turns = played.reduce((sum, { steps }) => sum + steps, 0);
  return { rate: played.length / seconds, turns: turns / played.length };
}

const turns = median(Array.from({ length: ROUNDS }, (_, round) => turnsASecond(round)));
report(
  "two snakes at 11x11, with food",
  `${Math.round(turns)} turns/s`,
  `at least ${2 * OFFICIAL.turns}`,
  turns >= 2 * OFFICIAL.turns,
);
for (const [name, bot] of Object.entries(BOTS)) {
  const { rate, turns } = await trustedGames(bot);
  report(
    `--trusted duels, ${name}`,
    `${Math.round(rate)} games/s of ${turns.toFixed(1)} turns`,
    `at least ${30 * OFFICIAL.games}`,
    rate >= 30 * OFFICIAL.games,
  );
}
