/** How many seats the games of a command have. */

import { UsageError } from "../core/refusal.ts";
import type { Game } from "../games/game.ts";

/** For each entry, the seat counts that it has declared, or null if it plays any. */
export type DeclaredSeats = readonly (readonly number[] | null)[];

/** Returns the default number of seats: two, unless more of the entries play another number. */
export function usualSeats({ seatCounts }: Game, declared: DeclaredSeats): number {
  const players = (count: number): number =>
    declared.filter((seats) => seats?.includes(count) ?? true).length;
  return seatCounts.toSorted((a, b) =>
    players(b) - players(a) || Number(b === 2) - Number(a === 2)
  )[0];
}

/** Refuses more `--vs` than `game` has seats for. */
export function checkRoomFor(game: Game, count: number): void {
  if (game.seatCounts.includes(count)) return;
  const seats = Math.max(...game.seatCounts);
  throw new UsageError(
    seats === 1
      ? `${game.id} is played alone, so leave out --vs`
      : `${game.id} has ${seats} seats, so give at most ${seats - 1} --vs`,
  );
}
