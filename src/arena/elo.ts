/** Elo and estimates, which all of the arena's statistics use. */

/** An estimate with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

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
