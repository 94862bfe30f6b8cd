/** How `bot serve champion` uses the ladder's 500 ms, in one game and when it is offered sixteen. */

import { newGame } from "botcade/engine";
import greedy from "../../bots/battlesnake/greedy.ts";
import { RUN_MAIN, scratch, until } from "../support/program.ts";
import { report } from "./report.ts";

const TURNS = 30;
/** The ladder's timeout, less the default margin. */
const ALLOWED_MS = 400;

using folder = scratch();
await using child = new Deno.Command(Deno.execPath(), {
  args: [
    ...RUN_MAIN,
    "bot",
    "serve",
    "champion",
    "--port",
    "0",
    "--json",
    "--saves",
    folder.data,
    "--record",
    `${folder.path}/replays`,
  ],
  stdout: "piped",
  stderr: "null",
}).spawn();
let printed = "";
child.stdout.pipeThrough(new TextDecoderStream())
  .pipeTo(new WritableStream({ write: (text) => void (printed += text) }));
const lines = () => printed.split("\n").slice(0, -1).map((line) => JSON.parse(line));
await until(() => lines().length > 0, () => "the server");
const [{ port }] = lines();

/** Plays the served snake against three of `greedy`. Returns the server's report, if it took the game. */
async function play(seed) {
  const game = newGame("battlesnake", { seed, seats: 4, options: { steps: TURNS } });
  const id = `game-${seed}`;
  const post = async (path) => {
    const view = game.view(0);
    const body = JSON.stringify({ ...view, game: { ...view.game, id } });
    return await (await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body })).json();
  };
  if ((await post("start")).error !== undefined) return [];
  while (game.toAct.includes(0)) {
    const others = [1, 2, 3].map((seat) =>
      game.toAct.includes(seat) ? greedy.move(game.view(seat)) : null
    );
    game.step([await post("move"), ...others]);
  }
  await post("end");
  await until(() => lines().some((line) => line.id === id), () => `the report of ${id}`);
  return lines().filter((line) => line.id === id);
}

for (const offered of [1, 16]) {
  const seeds = Array.from({ length: offered }, (_, index) => 1000 * offered + index);
  const games = (await Promise.all(seeds.map(play))).flat();
  const sum = (valueOf) => games.reduce((total, game) => total + valueOf(game), 0);
  const [missed, meanMs] = [
    sum(({ missed }) => missed),
    sum(({ latency }) => latency.meanMs) / games.length,
  ];
  report(
    `${games.length} of ${offered} games taken`,
    `${missed} of ${sum(({ steps }) => steps)} moves missed, ${meanMs.toFixed(0)} ms a move`,
    `none, and over ${ALLOWED_MS / 2} ms`,
    missed === 0 && meanMs > ALLOWED_MS / 2,
  );
}
