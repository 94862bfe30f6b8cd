/** 95% intervals by Student's t. */

import jStat from "jstat";
import { eloOf, type Estimate } from "./elo.ts";
import type { Sample } from "./sample.ts";

/**
 * Degrees of freedom are capped here, since t then equals the normal quantile to five decimals, and
 * jstat loses precision.
 */
const MOST_DEGREES = 1e6;
/**
 * An interval from fewer pairs than this is widened, since five possible scores are too far from a
 * normal distribution for t alone.
 */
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
    // The interval allows for a share of other results that would go unseen one time in twenty.
    const unseen = 1 - 0.05 ** (1 / count);
    low = Math.min(low, mean * (1 - unseen));
    high = Math.max(high, mean + unseen * (1 - mean));
  }
  const elo = (share: number): number => finiteElo(share, count);
  return { value: elo(mean), low: elo(low), high: elo(high) };
}

/** The Elo of a share of the points on `seeds` seeds. It is finite even for a sweep. */
export function finiteElo(share: number, seeds: number): number {
  const edge = 1 / (8 * seeds);
  return eloOf(Math.min(1 - edge, Math.max(edge, share)));
}
