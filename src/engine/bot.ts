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

/** The default export of a bot's module. */
export interface Bot<Game extends string, View, Action, Memory> {
  game: Game;
  /** Shown in place of the file's name. */
  name?: string;
  /** Called before each game, which may be a loaded one. Its result is `memory`. */
  start?(view: View): Memory | Promise<Memory>;
  /** The view and its arrays are valid until the action is given. */
  move(view: View, memory: Memory): Action | Promise<Action>;
  /** Called for winner and loser alike. */
  end?(result: Result, memory: Memory): void | Promise<void>;
}

/** What a bot gets as `Math.random`. The seed is hashed first, so a bot cannot work it out. */
export function botRandom(seed: number, seat: Seat): Random {
  const [a, b, c, d] = Random.fromSeed(seed, 1 + seat).save();
  return Random.fromSeed((a + Math.imul(b, c | 1) + d) >>> 0);
}
