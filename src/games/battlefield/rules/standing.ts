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

/** By seat. `current` is the level in play, which is left out once it is among the results. */
export function warPoints(war: {
  level: number;
  results: readonly LevelResult[];
}, current: readonly { points: number }[]): number[] {
  return current.map(({ points }, seat) =>
    war.results.reduce(
      (sum, { tallies }) => sum + tallies[seat].points,
      war.results.length < war.level ? points : 0,
    )
  );
}

export function verdict(results: readonly LevelResult[], points: readonly number[]): Outcome {
  const byLevels = leader(levelsWon(results));
  if (byLevels !== null) return outcomeByWinner(byLevels, 2, "levels");
  const winner = leader(points);
  return outcomeByWinner(winner, 2, winner === null ? "draw" : "points");
}
