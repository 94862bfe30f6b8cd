import { genericBots } from "../../../src/bots/generic/mod.ts";
import { Random } from "../../../src/core/random.ts";
import { PENDING } from "../../../src/engine/player.ts";
import { startMatch } from "../../../src/engine/start_match.ts";
import { eraseTypes } from "../../../src/games/game.ts";
import { guardGame, loadError } from "../../../src/games/guard.ts";
import { withTimeout } from "../../../src/platform/timeout.ts";
import { scratch } from "../../support/program.ts";

/** Imports `source` as a user's file called `mine.ts`. */
export async function importGame(source: string, seconds = 20) {
  using folder = scratch({ "mine.ts": source });
  const url = new URL(`file://${folder.path}/mine.ts`).href;
  const file = { name: "mine.ts", url, source, withTimeout: (call) => withTimeout(call, seconds) };
  const module = await import(url).catch((error) => Promise.reject(loadError(file, error)));
  return { spec: module.default, file };
}

export const NO_FILE = { name: "mine.ts", url: "", source: "" };

export const handleOf = (spec, file = NO_FILE) => eraseTypes(guardGame(spec, file));

/** Runs `call` with a seeded `Math.random`. */
export function seeded(seed: number, call) {
  const [original, random] = [Math.random, Random.fromSeed(seed, 9)];
  Math.random = () => random.fraction();
  try {
    return call();
  } finally {
    Math.random = original;
  }
}

/** Plays a match to its end. A player is the name of a generic bot, or a function of the view. */
export function play(spec, players, seed = 0, game = handleOf(spec)) {
  const sources = players.map((player) => ({
    createPlayer: ({ state, seat }) => ({
      ask() {},
      take() {
        const move = typeof player === "string" ? genericBots(spec)[player].move : player;
        return state.mustAct(seat) ? { action: move(state.view(seat)) } : PENDING;
      },
      async end() {},
    }),
  }));
  const seats = players.map((_, seat) => ({ kind: "bot", name: `BOT ${seat}` }));
  const { match, recording } = startMatch(
    { game, settings: game.options.initial, seats },
    seed,
    sources,
  );
  seeded(seed, () => {
    while (match.advance());
  });
  return { result: match.result, state: match.state, recording };
}

/** The files that docs/new_game.md shows, by the name in their first line. */
export const DOC_FILES = Object.fromEntries(
  Deno.readTextFileSync(new URL("../../../docs/new_game.md", import.meta.url))
    .matchAll(/```ts\n\/\/ (\S+)\n([^]*?)```/g).map(([, name, source]) => [name, source]),
);
