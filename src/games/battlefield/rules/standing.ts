import { type Outcome, outcomeByWinner } from "../../../engine/outcome.ts";
import type { LevelResult } from "./types.ts";

/** Returns the seat with the larger figure, or null if they are equal. */
export function leader([first, second]: readonly number[]): number | null {
  return first === second ? null : Number(second > first);
}

/** Returns how many levels each seat has won. */
export function levelsWon(results: readonly LevelResult[]): number[] {
  return [0, 1].map((seat) => results.filter(({ winner }) => winner === seat).length);
}

/** Returns each seat's total points. `inPlay` is the current level, or null after the war. */
export function warPoints(
  results: readonly LevelResult[],
  inPlay: readonly { points: number }[] | null,
): number[] {
  return [0, 1].map((seat) =>
    results.reduce((sum, { tallies }) => sum + tallies[seat].points, inPlay?.[seat].points ?? 0)
  );
}

/** Whether levels are left, and the side behind would lose even if it took them all. */
export function isDecided(
  { levels, results }: { levels: number; results: readonly LevelResult[] },
): boolean {
  const [first, second] = levelsWon(results);
  const left = levels - results.length;
  return left > 0 && Math.abs(first - second) > left;
}

export function verdict(results: readonly LevelResult[], points: readonly number[]): Outcome {
  const byLevels = leader(levelsWon(results));
  if (byLevels !== null) return outcomeByWinner(byLevels, 2, "levels");
  const winner = leader(points);
  return outcomeByWinner(winner, 2, winner === null ? "draw" : "points");
}
