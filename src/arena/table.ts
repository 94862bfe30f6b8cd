/** What follows from a contest's counts: the ratings, and which bot is better. */

import type { Plan } from "../formats/results.ts";
import type { Estimate } from "./elo.ts";
import { meanInterval } from "./intervals.ts";
import { type Lead, leadAlone, leadTogether, scaled, verdictOn } from "./lead.ts";
import { rateAll } from "./ratings.ts";
import type { Verdict } from "./sprt.ts";
import type { Standing } from "./standing.ts";
import type { HeadToHead } from "./summary.ts";
import type { Tally } from "./tally.ts";

export interface Row {
  standing: Standing;
  /** Elo, or the mean score of games played alone. Null for a bot that has too few games. */
  rating: Estimate | null;
}

export interface RatingTable {
  plan: Plan;
  played: number;
  planned: number;
  /** The bots that could not be started or reached for some games. */
  unplayed: { bot: string; games: number; reason: string }[];
  /** Best first. */
  rows: Row[];
  /** The bot that the verdict is about, and the one that it is compared with. */
  compared: [number, number];
  /** How the first of them has done against the second. */
  headToHead: HeadToHead;
  verdict: Verdict;
  /** For `--sprt=LOW,HIGH`: whether the test has accepted HIGH. */
  hasPassed?: boolean;
  lead: Lead | null;
}

export function tableOf(tally: Tally, planned: number): RatingTable {
  const { plan, played } = tally;
  const unsorted = ratingsOf(tally).map((rating, bot) => ({
    standing: tally.standings[bot],
    rating,
  }));
  const rows = bestFirst(unsorted, plan.seats);
  const ranked = rows.map(({ standing }) => standing.bot);
  const first = rows.length === 2 || plan.gauntlet ? 0 : ranked[0];
  const second = ranked.find((bot) => bot !== first)!;
  const lead = leadOf(tally, first, second);
  return {
    plan,
    played,
    planned: tally.isDecided ? played : planned,
    unplayed: [...tally.unplayed].map(([bot, gap]) => ({ bot: plan.entrants[bot].name, ...gap })),
    rows,
    compared: [first, second],
    headToHead: tally.headToHead(first, second) ?? { wins: 0, draws: 0, losses: 0 },
    verdict: tally.sprt?.verdict ?? verdictOn(lead),
    hasPassed: plan.sprtElo && tally.isDecided ? tally.sprt!.hasPassed : undefined,
    lead,
  };
}

/** Sorts rows by rating. Of bots that play alone and score alike, the quicker comes first. */
export function bestFirst(rows: readonly Row[], seats: number): Row[] {
  return rows.toSorted((a, b) =>
    Number(a.rating === null) - Number(b.rating === null) ||
    rounded(b.rating) - rounded(a.rating) ||
    (seats === 1 ? a.standing.steps.mean - b.standing.steps.mean : 0)
  );
}

/** Rounds a rating for sorting, so that equal records are not ordered by the error of the fit. */
function rounded(rating: Estimate | null): number {
  return Math.round(1e4 * (rating?.value ?? 0));
}

function ratingsOf(tally: Tally): (Estimate | null)[] {
  const { plan, standings, rivalries, seedScores } = tally;
  if (plan.seats === 1) {
    return standings.map(({ score }) => score.count ? meanInterval(score) : null);
  }
  if (standings.length === 2) {
    const lead = leadOf(tally, 0, 1);
    return [0.5, -0.5].map((factor) => lead && scaled(lead, factor));
  }
  const rated = new Set(seedScores.values().flatMap(({ bots }) => bots));
  return rateAll(standings.length, rivalries.map(({ bots }) => bots), seedScores).map((
    rating,
    bot,
  ) => rated.has(bot) ? rating : null);
}

function leadOf(tally: Tally, first: number, second: number): Lead | null {
  const { bots, leads } = tally.rivalry(first, second)!;
  const scores = tally.seedScores.filter((score) => score.bots === bots);
  const lead = leads === null
    ? leadTogether(scores, first < second)
    : leadAlone(leads.score, leads.steps);
  if (lead === null) return null;
  const { value, low, high } = scaled(lead, first < second ? 1 : -1);
  // Until the sequential test decides, the interval is widened to reach 0, since one that is
  // watched as it grows is too narrow.
  if (tally.sprt?.verdict !== "unknown") return { ...lead, value, low, high };
  return { ...lead, value, low: Math.min(low, 0), high: Math.max(high, 0) };
}
