/** Picks the games in which each entrant did worst, which its author most wants to watch. */

import type { Seat } from "../engine/outcome.ts";
import { faultsOf, type MatchResult } from "../engine/result.ts";
import type { GameSummary } from "./summary.ts";

const WORST_GAMES = 5;

/** Keeps the few worst games of one entrant. `Key` is whatever the caller knows a game by. */
export class WorstGames<Key> {
  readonly #kept: { key: Key; badness: number[] }[] = [];

  /** The worst first. */
  get keys(): Key[] {
    return this.#kept.map(({ key }) => key);
  }

  /**
   * Returns whether the game is among the worst so far. A game that was won without a fault never
   * is. Of equally bad games, one that was recorded comes first, and then the earlier.
   */
  add(key: Key, result: MatchResult, seat: Seat, isRecorded = true): boolean {
    const hasFaulted = faultsOf(result).some((fault) => fault.seat === seat);
    if (result.winner === seat && !hasFaulted) return false;
    // Alone, it is worse to take long over a score. Against others, it is worse to lose early.
    const steps = result.ranks.length === 1 ? result.steps : -result.steps;
    const badness = [+hasFaulted, result.ranks[seat], -result.scores[seat], steps, +isRecorded];
    const place = this.#kept.findLastIndex((other) => !isWorse(badness, other.badness)) + 1;
    this.#kept.splice(place, 0, { key, badness });
    this.#kept.splice(WORST_GAMES);
    return place < WORST_GAMES;
  }
}

/** By entrant, the indices in `games` of its worst games, the worst first. */
export function worstGames(
  games: readonly Pick<GameSummary, "seats" | "result" | "replay">[],
  entrantCount: number,
): number[][] {
  const worst = Array.from({ length: entrantCount }, () => new WorstGames<number>());
  games.forEach(({ seats, result, replay }, game) => {
    seats.forEach((entrant, seat) => worst[entrant].add(game, result, seat, replay !== null));
  });
  return worst.map(({ keys }) => keys);
}

function isWorse(badness: readonly number[], other: readonly number[]): boolean {
  const first = badness.findIndex((value, at) => value !== other[at]);
  return first >= 0 && badness[first] > other[first];
}
