/** The seed, the seats and the options that a caller starts a game with. */

import * as v from "valibot";
import { integer, onlyFields, parse } from "../core/schema.ts";
import type { Settings } from "../core/settings.ts";
import { checkSeatCount } from "../engine/definition.ts";
import type { Game } from "../games/game.ts";
import type { GameId, TypesById } from "../games/mod.ts";
import { changeSettings } from "../games/settings.ts";

export interface GameSetup<Id extends GameId = GameId> {
  /** Default: a random one. */
  seed?: number;
  /** Default: the fewest that can play. */
  seats?: number;
  /** Those of `--set`. */
  options?: Id extends GameId ? { [Key in keyof TypesById[Id]["options"]]?: string | number }
    : never;
}

const setupSchema = onlyFields({
  seed: v.optional(integer()),
  seats: v.optional(integer()),
  options: v.optional(
    v.record(v.string(), v.optional(v.union([v.string(), v.number(), v.boolean()]))),
  ),
});

/** Checks `setup`, and fills in what it leaves out. */
export function readSetup(
  game: Game,
  setup: unknown,
): { seed: number; seats: number; settings: Settings } {
  const { seed = randomSeed(), seats = game.seatCounts[0], options = {} } = parse(
    setupSchema,
    setup,
  );
  checkSeatCount(game, seats);
  const changes = Object.entries(options).filter(([, value]) => value !== undefined)
    .map(([key, value]) => [key, String(value)] as const);
  return { seed, seats, settings: changeSettings(game, game.options.initial, changes) };
}

function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
