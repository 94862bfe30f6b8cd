import { pathToFileURL } from "node:url";
import { findBot } from "../../src/bots/catalog.ts";
import { Random } from "../../src/core/random.ts";
import { Fault, type PlayerContext, type PlayerSource } from "../../src/engine/player.ts";
import { botLabel } from "../../src/formats/names.ts";
import type { Game } from "../../src/games/game.ts";
import { GAMES } from "../../src/games/all.ts";

/** A player whose answers are ready at once. `choose` gives an action, or a `Fault`. */
export function scripted(choose: (view, context: PlayerContext) => unknown): PlayerSource {
  return {
    createPlayer: (context) => ({
      ask() {},
      take() {
        const action = choose(context.state.view(context.seat), context);
        return action instanceof Fault ? action : { action };
      },
      async end() {},
    }),
  };
}

export async function bundledBot(game: Game, name: string) {
  return (await import(pathToFileURL(findBot(botLabel(game, name)).path).href)).default;
}

const RANDOM_BOTS = new Map();
for (const game of GAMES) RANDOM_BOTS.set(game, await bundledBot(game, "random"));

/** The game's `random` bot, which also confirms a person's fleet. */
export function randomPlayer(game: Game, seed = 1) {
  const [bot, random] = [RANDOM_BOTS.get(game), Random.fromSeed(seed, 9)];
  return scripted((view) => {
    if (view.layout === "unconfirmed") return "ready";
    const original = Math.random;
    Math.random = () => random.fraction();
    try {
      return bot.move(view, bot.start?.(view));
    } finally {
      Math.random = original;
    }
  });
}

/** The seat counts worth a test each: alone, a duel, and the largest party. */
export function seatCountsOf({ seatCounts }: Game) {
  return seatCounts.filter((count) => count <= 2 || count === seatCounts.at(-1));
}
