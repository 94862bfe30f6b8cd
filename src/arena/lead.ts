/** How far one bot is ahead of another, and whether that shows it to be the better. */

import type { Estimate } from "./elo.ts";
import { eloLead, meanInterval } from "./intervals.ts";
import type { SeedScore } from "./ratings.ts";
import { Sample } from "./sample.ts";
import type { Verdict } from "./sprt.ts";

/**
 * A lead that never varies counts only after this many seeds, since equal bots then show one at
 * most one time in 32.
 */
const SEEDS_FOR_A_CONSTANT_LEAD = 6;

/** A lead with its interval. In steps, less is better. */
export interface Lead extends Estimate {
  measure: "Elo" | "score" | "steps";
  /** The first bot's share of the points, if it is 0 or 1. */
  sweep?: number;
}

/** The lead in Elo of the first of two bots that meet. `isForFirst` says whose `sweep` it is. */
export function leadTogether(scores: readonly SeedScore[], isForFirst: boolean): Lead | null {
  if (scores.length === 0) return null;
  const shares = new Sample();
  for (const { points, games } of scores) shares.add(points / games);
  const share = isForFirst ? shares.mean : 1 - shares.mean;
  return { ...eloLead(shares), measure: "Elo", sweep: share % 1 === 0 ? share : undefined };
}

/** The lead of a bot that plays alone: in score, or in steps if the scores are all equal. */
export function leadAlone(scoreLead: Sample, stepsLead: Sample): Lead | null {
  const byScore = scoreLead.varies || scoreLead.mean !== 0;
  const leads = byScore ? scoreLead : stepsLead;
  if (!leads.varies && leads.count < SEEDS_FOR_A_CONSTANT_LEAD) return null;
  return { ...meanInterval(leads), measure: byScore ? "score" : "steps" };
}

export function verdictOn(lead: Lead | null): Verdict {
  if (lead === null) return "unknown";
  const { low, high } = scaled(lead, lead.measure === "steps" ? -1 : 1);
  return low > 0 ? "better" : high < 0 ? "worse" : "unknown";
}

export function scaled({ value, low, high }: Estimate, factor: number): Estimate {
  const ends = [low * factor, high * factor];
  return { value: value * factor, low: Math.min(...ends), high: Math.max(...ends) };
}
