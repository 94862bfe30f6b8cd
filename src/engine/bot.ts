import { Random } from "../core/random.ts";
import type { Seat } from "./outcome.ts";

/** What a bot is told when its game ends. */
export interface Result {
  /** The seat that this bot held. */
  seat: Seat;
  /** The winning seat; null for a draw or a game played alone. */
  winner: Seat | null;
  /** By seat. */
  scores: number[];
  steps: number;
  /** Why the game ended: one of its own words, or `fault`. */
  end: string;
}

export const DEFAULT_MOVE_MS = 1000;

/** A bot's parameters, by name. */
export type Params = Readonly<Record<string, number | string | boolean>>;

/** What a bot is told when its game starts. */
export interface StartContext {
  /** The bot's `params`, with those that the user gave in their place. */
  // `satisfies` cannot carry the type of `params` over to here.
  // deno-lint-ignore no-explicit-any
  params: any;
  seat: Seat;
  /** How long a move may take. */
  moveMs: number;
}

/** What a bot's `judge` thinks of one action. */
export interface Judgement<Action = unknown> {
  action: Action;
  /** From 0, which is lost for the bot's own seat, to 1. */
  value: number;
}

/** The default export of a bot's module. */
export interface Bot<Game extends string, View, Action, Memory> {
  game: Game;
  /** The name that is shown in place of the file's name. */
  name?: string;
  /** The parameters' defaults. They give the names and types of what `NAME?food=5` may set. */
  params?: Params;
  /** The seat counts that the bot plays. Default: all that its game has. */
  seats?: readonly number[];
  /** Called before each game, which may be a loaded one. Its result is `memory`. */
  start?(view: View, context: StartContext): Memory | Promise<Memory>;
  /** Returns the bot's action. The view and its arrays are valid only until the action is given. */
  move(view: View, memory: Memory): Action | Promise<Action>;
  /** Called after each game, whether the bot has won or lost. */
  end?(result: Result, memory: Memory): void | Promise<void>;
  /**
   * Rates the actions of a view. Only a review calls it: after `start`, in place of `move`, and
   * with the seat's last view first.
   */
  judge?(view: View, memory: Memory): Judgement<Action>[] | Promise<Judgement<Action>[]>;
}

/** The parameters and the seat counts that a bot declares. */
export interface Declarations {
  /** The `typeof` of each parameter's default. */
  paramTypes: Record<string, string>;
  seats: number[] | null;
}

/**
 * Reads what a bot declares. A malformed `params` or `seats` is ignored, since a bot may use those
 * names for something else.
 */
export function declarationsOf(
  { params, seats }: { params?: unknown; seats?: unknown },
): Declarations {
  const defaults = typeof params === "object" ? Object.entries(params ?? {}) : [];
  const counts = [seats].flat();
  const isCount = (count: unknown): count is number => Number.isInteger(count) && Number(count) > 0;
  return {
    paramTypes: Object.fromEntries(
      defaults.slice(0, 1000).map(([name, value]) => [name, typeof value]),
    ),
    seats: counts.length > 0 && counts.length < 100 && counts.every(isCount) ? counts : null,
  };
}

/** Returns the generator of a bot's `Math.random`. It hashes the seed, to hide it from the bot. */
export function botRandom(seed: number, seat: Seat): Random {
  const [a, b, c, d] = Random.fromSeed(seed, 1 + seat).save();
  return Random.fromSeed((a + Math.imul(b, c | 1) + d) >>> 0);
}
