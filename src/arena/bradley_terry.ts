/** The Bradley-Terry model: the ratings under which the games that were played are likeliest. */

import { Cholesky } from "./cholesky.ts";
import { ELO_PER_LOGIT, scoreOf } from "./elo.ts";

/** All that two bots have played against each other. */
export interface PairTotal {
  bots: readonly [number, number];
  games: number;
  /** The first bot's: 1 for a win, and 1/2 for a draw. */
  points: number;
}

interface Fit {
  /** By bot. They average 0. */
  elos: Float64Array;
  /** The information matrix, in logits. Its inverse is the covariance of the ratings. */
  information: Cholesky;
}

/** Newton's method can overshoot far from the answer, so no step is longer than this. */
const MAX_STEP_ELO = 300;
const MAX_STEPS = 100;

/**
 * Fits the ratings by Newton's method, from `start`, until a step is shorter than `precision`.
 * `spread` is the standard deviation of a normal prior, which keeps a sweep's rating finite.
 */
export function fitRatings(
  start: ArrayLike<number>,
  totals: readonly PairTotal[],
  { spread = Infinity, precision = 0.001 }: { spread?: number; precision?: number } = {},
): Fit {
  const pull = (ELO_PER_LOGIT / spread) ** 2;
  const elos = Float64Array.from(start);
  const mean = elos.reduce((total, elo) => total + elo, 0) / elos.length;
  elos.forEach((elo, bot) => elos[bot] = elo - mean);
  for (let steps = 1;; steps++) {
    const surplus = elos.map((elo) => -pull * elo / ELO_PER_LOGIT);
    // Games fix only the differences. Adding 1 to every cell also fixes the mean, and nothing else.
    const rows = Array.from(
      elos,
      (_, bot) => new Float64Array(bot + 1).fill(1).fill(1 + pull, bot),
    );
    for (const { bots, games, points } of totals) {
      const [first, second] = [bots[0], bots[1]];
      const expected = scoreOf(elos[first] - elos[second]);
      const weight = games * expected * (1 - expected);
      surplus[first] += points - games * expected;
      surplus[second] -= points - games * expected;
      rows[first][first] += weight;
      rows[second][second] += weight;
      rows[Math.max(first, second)][Math.min(first, second)] -= weight;
    }
    const information = new Cholesky(rows);
    const step = information.solve(surplus).map((logit) => logit * ELO_PER_LOGIT);
    const longest = Math.max(0, ...step.map(Math.abs));
    step.forEach((change, bot) => elos[bot] += change * Math.min(1, MAX_STEP_ELO / longest));
    if (longest < precision || steps === MAX_STEPS) return { elos, information };
  }
}
