/** Picks the games that a site must be able to play, out of more than can all be recorded. */

import { type FaultReport, faultsOf, type MatchResult } from "../engine/result.ts";
import { WorstGames } from "./worst_games.ts";

/** How many games are picked just because they come first. */
const FIRST_GAMES = 1000;
/** How many more are picked because two bots meet in them for the first time. */
const FIRST_MEETINGS = 4000;
/** How many different faults of one kind are picked for each bot. */
export const FAULT_EXAMPLES = 10;

/** Faults are alike if they differ only in the numbers in their messages. */
export function faultPattern({ kind, message }: FaultReport): string {
  return `${kind} ${message.replace(/-?\d+/g, "0")}`;
}

export class NotableGames {
  #firstGamesLeft = FIRST_GAMES;
  #firstMeetingsLeft = FIRST_MEETINGS;
  /** The pairs of bots that have met in a picked game. */
  readonly #pairs = new Set<string>();
  /** By bot. */
  readonly #worst: WorstGames<null>[] = [];
  /** By bot and kind of fault, the patterns that have an example. */
  readonly #faults = new Map<string, Set<string>>();

  /** Takes each game as it ends, and returns whether to record it. `bots` is by seat. */
  add(bots: readonly number[], result: MatchResult): boolean {
    const worst = bots.map((bot, seat) =>
      (this.#worst[bot] ??= new WorstGames()).add(null, result, seat)
    );
    const examples = faultsOf(result).map((fault) => this.#addFault(bots[fault.seat], fault));
    const pairs = bots.flatMap((bot) =>
      bots.filter((other) => bot < other).map((other) => `${bot} ${other}`)
    );
    const isPicked = this.#firstGamesLeft-- > 0 || [...worst, ...examples].includes(true) ||
      (pairs.some((pair) => !this.#pairs.has(pair)) && this.#firstMeetingsLeft-- > 0);
    if (isPicked) pairs.forEach((pair) => this.#pairs.add(pair));
    return isPicked;
  }

  /** Returns whether `fault` becomes an example. */
  #addFault(bot: number, fault: FaultReport): boolean {
    const [key, pattern] = [`${bot} ${fault.kind}`, faultPattern(fault)];
    const patterns = this.#faults.get(key) ?? new Set();
    if (patterns.has(pattern) || patterns.size === FAULT_EXAMPLES) return false;
    this.#faults.set(key, patterns.add(pattern));
    return true;
  }
}
