/** The ratings of a contest between three bots or more, with their intervals. */

import { fitRatings, type PairTotal } from "./bradley_terry.ts";
import { ELO_PER_LOGIT, type Estimate, scoreOf } from "./elo.ts";
import { marginOf } from "./intervals.ts";
import { Sample } from "./sample.ts";

/** What two bots have played against each other on one seed. */
export interface SeedScore extends PairTotal {
  /** The seed's place among all that were played, from 0. */
  round: number;
}

/** All of two bots' games, and how many they play on a seed. */
interface Pairing extends PairTotal {
  gamesOnSeed: number;
}

/** Each bot is credited with this many drawn games, shared among its rivals, to keep a sweep finite. */
const PRIOR_DRAWS = 2;

/**
 * Bradley-Terry ratings that average 0. An interval comes from how far each seed's games move that
 * rating, so it allows for draws and for correlated games of one seed. `pairs` are the bots that
 * are to meet.
 */
export function rateAll(
  botCount: number,
  pairs: readonly PairTotal["bots"][],
  scores: readonly SeedScore[],
): Estimate[] {
  const totals = pairs.map((bots): Pairing => ({ bots, games: 0, points: 0, gamesOnSeed: 2 }));
  const pairingsOf = Array.from({ length: botCount }, () => new Array<Pairing>(botCount));
  for (const total of totals) {
    const [first, second] = total.bots;
    pairingsOf[first][second] = pairingsOf[second][first] = total;
  }
  for (const { bots: [first, second], games, points } of scores) {
    const total = pairingsOf[first][second];
    total.games += total.gamesOnSeed = games;
    total.points += points;
  }
  const rivals = pairingsOf.map((pairings) => pairings.filter(Boolean).length);
  for (const total of totals) {
    const draws = Math.min(1, PRIOR_DRAWS / Math.min(rivals[total.bots[0]], rivals[total.bots[1]]));
    total.games += draws;
    total.points += draws / 2;
  }
  const { elos, information } = fitRatings(new Float64Array(botCount), totals);
  const moves = Array.from(elos, () => new Sample());
  for (const surplus of surplusBySeed(elos, scores)) {
    information.solve(surplus).forEach((logit, bot) => moves[bot].add(logit * ELO_PER_LOGIT));
  }
  return Array.from(elos, (value, bot) => {
    const margin = moves[bot].count * marginOf(moves[bot]);
    // A sweep has no variance, which would give an interval of no width. So an interval reaches at
    // least to the rating after one more seed on which the bot loses, or wins, every game.
    const [lost, won] = [0, 1].map((share) => {
      const record = pairingsOf[bot].filter(Boolean).map((
        { bots, games, points, gamesOnSeed },
      ) => ({
        elo: elos[bots[0] + bots[1] - bot],
        games: games + gamesOnSeed,
        points: (bots[0] === bot ? points : games - points) + share * gamesOnSeed,
      }));
      return (performanceOf(record, value) - value) * (botCount - 1) / botCount;
    });
    return { value, low: value + Math.min(-margin, lost), high: value + Math.max(margin, won) };
  });
}

/** For each seed, by how many points each bot did better on it than its rating expects. */
function surplusBySeed(elos: Float64Array, scores: readonly SeedScore[]): Iterable<Float64Array> {
  const bySeed = new Map<number, Float64Array>();
  for (const { bots: [first, second], round, games, points } of scores) {
    const surplus = bySeed.getOrInsertComputed(round, () => new Float64Array(elos.length));
    const gain = points - games * scoreOf(elos[first] - elos[second]);
    surplus[first] += gain;
    surplus[second] -= gain;
  }
  return bySeed.values();
}

/** A bot's points against a rival of a known rating. */
interface RecordAgainst {
  elo: number;
  games: number;
  points: number;
}

/** The rating at which a bot's unexpected wins balance its unexpected losses. */
function performanceOf(record: readonly RecordAgainst[], start: number): number {
  let elo = start;
  for (let steps = 0, change = Infinity; steps < 100 && Math.abs(change) > 0.001; steps++) {
    let [upsetWins, upsetLosses] = [0, 0];
    for (const { elo: rival, games, points } of record) {
      const expected = scoreOf(elo - rival);
      upsetWins += points * (1 - expected);
      upsetLosses += (games - points) * expected;
    }
    elo += change = ELO_PER_LOGIT * Math.log(upsetWins / upsetLosses);
  }
  return elo;
}
