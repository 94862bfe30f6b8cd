import { Random } from "../core/random.ts";
import { type Estimate, PAIR_SCORES, sum } from "./elo.ts";

/** Two bots, and for each seed that they have finished the bin of their pair of games. */
export interface Pairing {
  bots: readonly [number, number];
  bins: number[];
}

/** One drawn game between every two bots, which keeps a sweep finite. */
const PRIOR_GAMES = 1;
const RESAMPLES = 400;

/** Bradley-Terry ratings that average 0, with intervals from resampling the seeds. */
export function rateAll(botCount: number, pairings: readonly Pairing[]): Estimate[] {
  const seeds = Math.max(...pairings.map(({ bins }) => bins.length));
  const random = Random.fromSeed(0);
  const resampled = Array.from({ length: RESAMPLES }, () => {
    const weights = new Uint32Array(seeds);
    for (let draw = 0; draw < seeds; draw++) weights[random.below(seeds)]++;
    return fit(botCount, pairings, (seed) => weights[seed]);
  });
  // Resampling a sweep changes nothing, so no interval is narrower than one more lost pair makes it.
  const withUpset = (bot: number, bin: number): number => {
    const upsets = pairings.filter(({ bots }) => bots.includes(bot))
      .map(({ bots }) => ({ bots, bins: [bots[0] === bot ? bin : 4 - bin] }));
    return fit(botCount, [...pairings, ...upsets], () => 1)[bot];
  };
  return fit(botCount, pairings, () => 1).map((value, bot) => {
    const sorted = resampled.map((ratings) => ratings[bot]).sort((a, b) => a - b);
    return {
      value,
      low: Math.min(sorted[RESAMPLES * 0.025], withUpset(bot, 0)),
      high: Math.max(sorted[RESAMPLES * 0.975 - 1], withUpset(bot, 4)),
    };
  });
}

/** Minorisation-maximisation: each strength is its points over the points that it would predict. */
function fit(
  botCount: number,
  pairings: readonly Pairing[],
  weightOf: (seed: number) => number,
): number[] {
  const games = Array.from({ length: botCount }, () => new Array(botCount).fill(PRIOR_GAMES));
  const points = new Array<number>(botCount).fill(PRIOR_GAMES * (botCount - 1) / 2);
  for (const { bots: [first, second], bins } of pairings) {
    let [played, won] = [0, 0];
    bins.forEach((bin, seed) => {
      played += 2 * weightOf(seed);
      won += 2 * weightOf(seed) * PAIR_SCORES[bin];
    });
    games[first][second] += played;
    games[second][first] += played;
    points[first] += won;
    points[second] += played - won;
  }
  const strengths = new Array<number>(botCount).fill(1);
  for (let round = 0, change = 1; round < 5000 && change > 1e-6; round++) {
    change = 0;
    strengths.forEach((own, bot) => {
      const exposure = sum(
        strengths.map((other, rival) => rival === bot ? 0 : games[bot][rival] / (own + other)),
      );
      strengths[bot] = points[bot] / exposure;
      change = Math.max(change, Math.abs(strengths[bot] / own - 1));
    });
  }
  const elos = strengths.map((strength) => 400 * Math.log10(strength));
  return elos.map((elo) => elo - sum(elos) / botCount);
}
