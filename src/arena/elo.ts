/** Statistics for two bots that play each seed twice, with the seats swapped. */

/** How many pairs of games scored 0, 1/4, 1/2, 3/4 and 1 for the first bot. */
export type PairCounts = readonly number[];

/** An estimate with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export const Z_95 = 1.959964;
export const PAIR_SCORES: readonly number[] = [0, 0.25, 0.5, 0.75, 1];

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function eloOf(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}

export function scoreOf(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

/** The first bot's lead in Elo. There must be at least one pair. */
export function eloLead(counts: PairCounts): Estimate {
  const pairs = sum(counts);
  const mean = sum(counts.map((count, bin) => count * PAIR_SCORES[bin])) / pairs;
  const variance = sum(counts.map((count, bin) => count * (PAIR_SCORES[bin] - mean) ** 2)) / pairs;
  const margin = Z_95 * Math.sqrt(variance / pairs);
  const [low, high] = variance > 0 ? [mean - margin, mean + margin] : unseenBounds(mean, pairs);
  // Half the smallest step that the mean can take keeps a sweep's Elo finite.
  const edge = 1 / (8 * pairs);
  const elo = (score: number): number => eloOf(Math.min(1 - edge, Math.max(edge, score)));
  return { value: elo(mean), low: elo(low), high: elo(high) };
}

/** When all pairs agree, a share of other results could still have gone unseen by chance. */
function unseenBounds(mean: number, pairs: number): [number, number] {
  const unseen = 1 - 0.05 ** (1 / pairs);
  return [mean * (1 - unseen), mean + unseen * (1 - mean)];
}
