/** Elo and estimates, which all of the arena's statistics use. */

/** An estimate with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** A logit is the natural logarithm of the odds of a win. */
export const ELO_PER_LOGIT = 400 / Math.LN10;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The lead in Elo that wins this share of the points. `scoreOf` is its inverse. */
export function eloOf(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}

export function scoreOf(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO_PER_LOGIT));
}
