/** The ratings of a league's versions, on one scale on which those in the table average 0. */

import { fitRatings, type PairTotal } from "../arena/bradley_terry.ts";
import { ELO_PER_LOGIT, sum } from "../arena/elo.ts";
import { meanInterval } from "../arena/intervals.ts";
import type { League, Member } from "./league.ts";

/** The games of this many retired versions still count, which bounds the time that a fit takes. */
const RETIRED_KEPT = 100;
/** The standard deviation of the prior, in Elo. */
const PRIOR_SPREAD = 450;
/** The prior on a version's scatter weighs as much as this many even games. */
const ASSUMED_GAMES = 80;
const STANDARD_ERRORS = 1.96;

export function rateVersions(league: League): void {
  if (league.seats > 1) return rateTogether(league);
  for (const version of league.current) {
    const { score } = version.standing;
    version.rating = score.count > 0 ? meanInterval(score) : null;
  }
}

function rateTogether(league: League): void {
  const retired = league.versions.filter(({ retiredAt }) => retiredAt !== null)
    .sort((a, b) => b.retiredAt! - a.retiredAt!).slice(0, RETIRED_KEPT);
  league.keepMeetingsOf(
    new Set([...league.current, ...retired].map(({ standing }) => standing.bot)),
  );
  const places = new Map<number, number>();
  const totals = league.meetings.map(([first, second, wins, draws, losses]): PairTotal => ({
    bots: [places.getOrInsert(first, places.size), places.getOrInsert(second, places.size)],
    games: wins + draws + losses,
    points: wins + draws / 2,
  }));
  const rated = [...places.keys()].map((bot) => league.versions[bot]);
  const inTable = Float64Array.from(rated, ({ retiredAt }) => Number(retiredAt === null));
  const tableSize = sum([...inTable]);
  if (tableSize === 0) return;
  const start = rated.map(({ rating }) => rating?.value ?? 0);
  const { elos, information } = fitRatings(start, totals, { spread: PRIOR_SPREAD, precision: 1 });
  const average = sum([...elos].filter((_, place) => inTable[place])) / tableSize;
  moveForgotten(league, rated, elos.map((elo) => elo - average));
  rated.forEach((version, place) => {
    const aboveAverage = inTable.map((isIn, other) => Number(other === place) - isIn / tableSize);
    const variance = scatterOf(version, league.seats) * information.inverseForm(aboveAverage);
    const margin = STANDARD_ERRORS * ELO_PER_LOGIT * Math.sqrt(variance);
    const value = elos[place] - average;
    version.rating = { value, low: value - margin, high: value + margin };
  });
}

/** By what factor a version's results vary more than those of independent duels would. */
function scatterOf({ scatter: { found, expected } }: Member, seats: number): number {
  // The duels within one game go together, as they would if the places were drawn at random.
  const assumed = (seats + 1) / 3;
  return (found + assumed * ASSUMED_GAMES / 4) / (expected + ASSUMED_GAMES / 4);
}

/** Shifts the old versions that are no longer fitted by the median change of those that are. */
function moveForgotten(league: League, rated: readonly Member[], elos: Float64Array): void {
  const moves = rated.flatMap(({ rating }, place) => rating ? [elos[place] - rating.value] : []);
  const move = moves.sort((a, b) => a - b)[moves.length >> 1] ?? 0;
  const isRated = new Set(rated);
  for (const version of league.versions) {
    if (version.rating === null || isRated.has(version)) continue;
    for (const end of ["value", "low", "high"] as const) version.rating[end] += move;
  }
}
