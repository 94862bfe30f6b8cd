/** 95% intervals by Student's t. jstat is slow to load, so commands import this when they run. */

import jStat from "jstat";
import { eloOf, type Estimate } from "./elo.ts";
import type { Sample } from "./sample.ts";

/** Beyond this t is the normal quantile to five decimals, and jstat loses precision. */
const MOST_DEGREES = 1e6;
/** With fewer pairs, five possible scores are too far from a normal distribution for t alone. */
const FEW_PAIRS = 10;

function studentT(count: number): number {
  return jStat.studentt.inv(0.975, Math.min(count - 1, MOST_DEGREES));
}

/** Half the width of the interval of a sample's mean. */
export function marginOf({ count, standardError }: Sample): number {
  return count < 2 ? 0 : studentT(count) * standardError;
}

export function meanInterval(sample: Sample): Estimate {
  const [{ mean }, margin] = [sample, marginOf(sample)];
  return { value: mean, low: mean - margin, high: mean + margin };
}

/** A bot's lead in Elo, from its share of the points on each seed. There must be at least one. */
export function eloLead(scores: Sample): Estimate {
  const { count, mean } = scores;
  let { low, high } = meanInterval(scores);
  if (!scores.varies || count < FEW_PAIRS) {
    // One time in twenty, this share of other results goes unseen.
    const unseen = 1 - 0.05 ** (1 / count);
    low = Math.min(low, mean * (1 - unseen));
    high = Math.max(high, mean + unseen * (1 - mean));
  }
  // Half the smallest step that the mean of pairs can take keeps a sweep's Elo finite.
  const edge = 1 / (8 * count);
  const elo = (score: number): number => eloOf(Math.min(1 - edge, Math.max(edge, score)));
  return { value: elo(mean), low: elo(low), high: elo(high) };
}
