import { Random } from "../core/random.ts";
import { type Estimate, sum } from "./elo.ts";
import { resamplingCorrection } from "./intervals.ts";

/** What two bots have played against each other. The lists have an entry for each seed. */
export interface Pairing {
  bots: readonly [number, number];
  /** The seed's place among all that were played, from 0. */
  rounds: number[];
  games: number[];
  /** The first bot's: 1 for a win, and 1/2 for a draw. */
  points: number[];
}

interface Total {
  bots: readonly [number, number];
  won: number;
  lost: number;
}

/** One drawn game in every pairing, which keeps a sweep finite. */
const PRIOR_POINTS = 0.5;
const RESAMPLES = 400;

/** Bradley-Terry ratings that average 0, with intervals from resampling the seeds. */
export function rateAll(botCount: number, pairings: readonly Pairing[]): Estimate[] {
  const seeds = pairings.reduce((most, { rounds }) => Math.max(most, (rounds.at(-1) ?? 0) + 1), 0);
  const totalsBy = (weights: Uint32Array): Total[] =>
    pairings.map((pairing) => totalOf(pairing, weights));
  const random = Random.fromSeed(0);
  const resampled = Array.from({ length: RESAMPLES }, () => {
    const weights = new Uint32Array(seeds);
    for (let draw = 0; draw < seeds; draw++) weights[random.below(seeds)]++;
    return fit(botCount, totalsBy(weights));
  });
  const totals = totalsBy(new Uint32Array(seeds).fill(1));
  // Resampling a sweep changes nothing, so no interval is narrower than one more seed makes it,
  // on which the bot loses or wins every game.
  const withUpset = (bot: number, wins: boolean): number => {
    const upset = totals.map((total, index) => {
      if (!total.bots.includes(bot)) return total;
      const side = (total.bots[0] === bot) === wins ? "won" : "lost";
      return { ...total, [side]: total[side] + (pairings[index].games[0] ?? 2) };
    });
    return fit(botCount, upset)[bot];
  };
  const correction = resamplingCorrection(seeds);
  return fit(botCount, totals).map((value, bot) => {
    const sorted = resampled.map((ratings) => ratings[bot]).sort((a, b) => a - b);
    const end = (rank: number): number => value + correction * (sorted[rank] - value);
    return {
      value,
      low: Math.min(end(RESAMPLES * 0.025), withUpset(bot, false)),
      high: Math.max(end(RESAMPLES * 0.975 - 1), withUpset(bot, true)),
    };
  });
}

function totalOf({ bots, rounds, games, points }: Pairing, weights: Uint32Array): Total {
  let [played, won] = [0, 0];
  for (let index = 0; index < rounds.length; index++) {
    played += weights[rounds[index]] * games[index];
    won += weights[rounds[index]] * points[index];
  }
  return { bots, won: won + PRIOR_POINTS, lost: played - won + PRIOR_POINTS };
}

/** At the likeliest strengths, each bot's unexpected wins balance its unexpected losses. */
function fit(botCount: number, totals: readonly Total[]): number[] {
  const records = Array.from({ length: botCount }, (): [number, number, number][] => []);
  for (const { bots: [first, second], won, lost } of totals) {
    records[first].push([second, won, lost]);
    records[second].push([first, lost, won]);
  }
  const strengths = new Array<number>(botCount).fill(1);
  for (let round = 0, change = 1; round < 5000 && change > 1e-9; round++) {
    change = 0;
    records.forEach((record, bot) => {
      const own = strengths[bot];
      let [upsetWins, upsetLosses] = [0, 0];
      for (const [rival, won, lost] of record) {
        const expected = own / (own + strengths[rival]);
        upsetWins += won * (1 - expected);
        upsetLosses += lost * expected;
      }
      strengths[bot] *= upsetWins / upsetLosses;
      change = Math.max(change, Math.abs(upsetWins / upsetLosses - 1));
    });
  }
  const elos = strengths.map((strength) => 400 * Math.log10(strength));
  const mean = sum(elos) / botCount;
  return elos.map((elo) => elo - mean);
}
