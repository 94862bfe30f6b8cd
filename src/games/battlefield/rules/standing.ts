import { type Outcome, outcomeByWinner } from "../../../engine/outcome.ts";
import type { LevelResult } from "./types.ts";

/** The seat with the larger figure; null if they are level. */
export function leader([first, second]: readonly number[]): number | null {
  return first === second ? null : Number(second > first);
}

/** By seat. */
export function levelsWon(results: readonly LevelResult[]): number[] {
  return [0, 1].map((seat) => results.filter(({ winner }) => winner === seat).length);
}

/** By seat. `inPlay` is the level that is being fought; null once the war is over. */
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
