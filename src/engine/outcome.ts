/** How a game ends. Bots' processes load this file too, so it imports nothing. */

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

/** An outcome as a game gives it: the winner, which is null for a draw, or each seat's rank. */
export type DeclaredOutcome = ({ winner: Seat | null } | { ranks: readonly number[] }) & {
  /** Why the game ended, in a word or two. */
  end?: string;
};

/** Ranks the seats by `merits`, the highest first. */
export function outcomeByMerit(merits: readonly number[], end: string): Outcome {
  const ranks = merits.map((merit) => merits.filter((other) => other > merit).length);
  const isDecided = ranks.length > 1 && ranks.indexOf(0) === ranks.lastIndexOf(0);
  return { winner: isDecided ? ranks.indexOf(0) : null, ranks, end };
}

/** Ranks `winner` first, and all the other seats together. */
export function outcomeByWinner(winner: Seat | null, seatCount: number, end: string): Outcome {
  const merits = Array.from({ length: seatCount }, (_, seat) => Number(seat === winner));
  return outcomeByMerit(merits, end);
}

/** Fills in whichever of `winner`, `ranks` and `end` a game has left out. */
export function completeOutcome(declared: DeclaredOutcome, seatCount: number): Outcome {
  const { end = "over" } = declared;
  return "ranks" in declared && declared.ranks !== undefined
    ? outcomeByMerit(declared.ranks.map((rank) => -rank), end)
    : outcomeByWinner("winner" in declared ? declared.winner : null, seatCount, end);
}
