/** An imaginary bot with five parameters, whose Elo falls with the square of their distance from the best. */

import { scoreOf } from "../../src/arena/elo.ts";
import { bestPoint } from "../../src/tuning/spsa.ts";
import { advance, isFinished, newTuning } from "../../src/tuning/tuner.ts";

const RANGES = [..."abcde"].map((name) => ({ name, low: 0, high: 1, isWhole: false }));

/** `steepness` is the Elo that a parameter of middling weight costs at the full width of its range. */
export function hill(random, steepness) {
  const [top, weights] = [() => 0.1 + 0.8 * random.fraction(), () => 2 * random.fraction()].map((
    draw,
  ) => RANGES.map(draw));
  return (point) =>
    -steepness *
    top.reduce((sum, best, axis) => sum + weights[axis] * (point[axis] - best) ** 2, 0);
}

const pairScore = (random, lead) =>
  [0, 0].filter(() => random.fraction() < scoreOf(lead)).length / 2;

/** Tunes by self-play with the tuner's own code. The defaults are the middle of each range. */
export async function tuneOn(random, elo, games) {
  const plan = {
    conditions: null,
    bots: ["a"],
    ranges: RANGES,
    seats: 2,
    games,
    seed: random.below(1e9),
  };
  const tuning = newTuning(plan, 2);
  const compare = (comparisons) =>
    Promise.resolve(comparisons.map(({ settings: [first, second], seeds }) =>
      seeds.map(() => {
        const value = pairScore(random, elo(first) - elo(second ?? tuning.path[0]));
        return [{ value, steps: 0 }, { value: 1 - value, steps: 0 }];
      })
    ));
  while (!isFinished(tuning)) await advance(tuning, compare);
  return { tuning, shortfall: -elo(bestPoint(tuning.path)) };
}

/** By how many Elo the best of `count` random settings falls short, after equal shares of `games` against the defaults. */
export function randomSearch(random, elo, games, count) {
  const defaults = elo(RANGES.map(() => 0.5));
  const tried = Array.from({ length: count }, () => {
    const rating = elo(RANGES.map(() => random.fraction()));
    let points = 0;
    for (let pair = 0; pair < games / count / 2; pair++) {
      points += pairScore(random, rating - defaults);
    }
    return { rating, points };
  });
  return -tried.reduce((best, next) => next.points > best.points ? next : best).rating;
}
