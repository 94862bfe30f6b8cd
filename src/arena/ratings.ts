/** The ratings of a contest between three bots or more, with their intervals. */

import { fitRatings, type PairTotal } from "./bradley_terry.ts";
import { ELO_PER_LOGIT, type Estimate, scoreOf, sum } from "./elo.ts";
import { marginOf } from "./intervals.ts";
import { Sample } from "./sample.ts";

/** What two bots have played against each other. The lists have an entry for each seed. */
export interface Pairing {
  bots: readonly [number, number];
  /** The seed's place among all that were played, from 0. */
  rounds: number[];
  games: number[];
  /** The first bot's: 1 for a win, and 1/2 for a draw. */
  points: number[];
}

/** Each bot is credited with this many drawn games, shared among its rivals, to keep a sweep finite. */
const PRIOR_DRAWS = 2;

/**
 * Bradley-Terry ratings that average 0. An interval comes from how far each seed's games move that
 * rating, so it allows for draws and for games of one seed that go alike.
 */
export function rateAll(botCount: number, pairings: readonly Pairing[]): Estimate[] {
  const pairingsOf = Array.from({ length: botCount }, (): number[] => []);
  pairings.forEach(({ bots }, index) => bots.forEach((bot) => pairingsOf[bot].push(index)));
  const totals = pairings.map(({ bots, games, points }): PairTotal => {
    const rivals = Math.min(pairingsOf[bots[0]].length, pairingsOf[bots[1]].length);
    const draws = Math.min(1, PRIOR_DRAWS / rivals);
    return { bots, games: sum(games) + draws, points: sum(points) + draws / 2 };
  });
  const { elos, information } = fitRatings(new Float64Array(botCount), totals);
  const moves = Array.from(elos, () => new Sample());
  for (const surplus of surplusBySeed(elos, pairings)) {
    information.solve(surplus).forEach((logit, bot) => moves[bot].add(logit * ELO_PER_LOGIT));
  }
  return Array.from(elos, (value, bot) => {
    const margin = moves[bot].count * marginOf(moves[bot]);
    // Every seed of a sweep is alike, so no interval is narrower than one more seed makes it, on
    // which the bot loses or wins every game.
    const [lost, won] = [0, 1].map((share) => {
      const record = pairingsOf[bot].map((index): RecordAgainst => {
        const { bots, games, points } = totals[index];
        const more = pairings[index].games[0] ?? 2;
        const own = bots[0] === bot ? points : games - points;
        return {
          elo: elos[bots[0] + bots[1] - bot],
          games: games + more,
          points: own + share * more,
        };
      });
      return (performanceOf(record, value) - value) * (botCount - 1) / botCount;
    });
    return { value, low: value + Math.min(-margin, lost), high: value + Math.max(margin, won) };
  });
}

/** For each seed, by how many points each bot did better on it than its rating expects. */
function surplusBySeed(elos: Float64Array, pairings: readonly Pairing[]): Float64Array[] {
  const seeds = pairings.reduce((most, { rounds }) => Math.max(most, (rounds.at(-1) ?? -1) + 1), 0);
  const surplus = Array.from({ length: seeds }, () => new Float64Array(elos.length));
  for (const { bots: [first, second], rounds, games, points } of pairings) {
    const expected = scoreOf(elos[first] - elos[second]);
    rounds.forEach((round, index) => {
      surplus[round][first] += points[index] - games[index] * expected;
      surplus[round][second] -= points[index] - games[index] * expected;
    });
  }
  return surplus;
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
