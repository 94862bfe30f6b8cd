/** The terms of the arena's statistics. */

/** How many pairs of games scored 0, 1/4, 1/2, 3/4 and 1 for the first bot. */
export type PairCounts = readonly number[];

/** An estimate with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export const PAIR_SCORES: readonly number[] = [0, 0.25, 0.5, 0.75, 1];

export const ELO_PER_LOGIT = 400 / Math.LN10;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function eloOf(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}

export function scoreOf(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO_PER_LOGIT));
}
