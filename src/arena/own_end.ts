/** How a game ended for one seat, which need not be how the game ended. */

import type { Seat } from "../engine/outcome.ts";
import { faultsOf, type MatchResult } from "../engine/result.ts";
import type { GameSummary } from "./summary.ts";

/**
 * Returns `fault`, or the game's word for what put `seat` out. It returns null if the seat won or
 * drew alive, or if the result does not say.
 */
export function ownEnd(result: MatchResult, seat: Seat): string | null {
  const { ranks, end, deaths } = result;
  if (faultsOf(result).some((fault) => fault.seat === seat)) return "fault";
  if (deaths !== undefined) return deaths[seat];
  return ranks.length === 1 || (ranks.length === 2 && ranks[seat] > 0) ? end : null;
}

/** By entrant, how many of `games` ended in each way for it. */
export function countEnds(
  games: readonly Pick<GameSummary, "seats" | "result">[],
  entrantCount: number,
): Record<string, number>[] {
  const counts = Array.from({ length: entrantCount }, () => new Map<string, number>());
  for (const { seats, result } of games) {
    seats.forEach((entrant, seat) => {
      const end = ownEnd(result, seat);
      if (end !== null) counts[entrant].set(end, (counts[entrant].get(end) ?? 0) + 1);
    });
  }
  return counts.map((count) => Object.fromEntries(count));
}
