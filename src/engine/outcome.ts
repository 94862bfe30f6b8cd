/** A player's place in a game, counted from 0. */
export type Seat = number;

export interface Outcome {
  /** The only seat in first place; null for a draw or a game played alone. */
  winner: Seat | null;
  /** By seat: 0 is first, and equals share a rank. */
  ranks: number[];
  /** Why the game ended: one of its own words, or `fault`. */
  end: string;
}

/** Ranks the seats by `merits`, the highest first. */
export function outcomeByMerit(merits: readonly number[], end: string): Outcome {
  const ranks = merits.map((merit) => merits.filter((other) => other > merit).length);
  const isDecided = ranks.length > 1 && ranks.indexOf(0) === ranks.lastIndexOf(0);
  return { winner: isDecided ? ranks.indexOf(0) : null, ranks, end };
}

/** All but `winner` share a rank. */
export function outcomeByWinner(winner: Seat | null, seatCount: number, end: string): Outcome {
  const merits = Array.from({ length: seatCount }, (_, seat) => Number(seat === winner));
  return outcomeByMerit(merits, end);
}
