/** Counts a game of any number of seats as a duel between every two of its bots. */

import type { Played } from "./schedule.ts";

/** Visits every two bots of a game, the lower index first, with the first one's points. */
export function forEachDuel(
  { bots, result: { ranks } }: Played,
  visit: (first: number, second: number, points: number) => void,
): void {
  for (let seat = 0; seat < bots.length; seat++) {
    for (let other = 0; other < bots.length; other++) {
      if (bots[seat] < bots[other]) {
        visit(bots[seat], bots[other], pointsFor(ranks[other] - ranks[seat]));
      }
    }
  }
}

/** 1 for any lead, 1/2 for none, and 0 for being behind. */
export function pointsFor(lead: number): number {
  return (1 + Math.sign(lead)) / 2;
}
