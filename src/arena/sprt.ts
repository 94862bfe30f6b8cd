import { PAIR_SCORES, type PairCounts, scoreOf, sum } from "./elo.ts";

/** Either of the two tests may give equal bots a winner, so they share the 5% of such errors. */
const FALSE_LEADS = 0.025;
const MISSED_LEADS = 0.05;
const UPPER_BOUND = Math.log((1 - MISSED_LEADS) / FALSE_LEADS);
const LOWER_BOUND = Math.log(MISSED_LEADS / (1 - FALSE_LEADS));
const EMPTY_BIN = 0.001;
/** The smallest lead that the test looks for. */
export const SPRT_ELO = 20;

/** `level`: no difference as large as `SPRT_ELO`. */
export type Verdict = "better" | "worse" | "level" | "unknown";

/** How much likelier `counts` are at `elo1` than at `elo0`, as a natural logarithm. */
export function logLikelihoodRatio(counts: PairCounts, elo0: number, elo1: number): number {
  const filled = counts.map((count) => count || EMPTY_BIN);
  const shares = filled.map((count) => count / sum(filled));
  const [under0, under1] = [elo0, elo1].map((elo) => likeliestWithMean(shares, scoreOf(elo)));
  return sum(filled.map((count, bin) => count * Math.log(under1[bin] / under0[bin])));
}

/** The distribution with this mean under which `shares` are likeliest, by its Lagrange multiplier. */
function likeliestWithMean(shares: readonly number[], mean: number): number[] {
  const offsets = PAIR_SCORES.map((score) => score - mean);
  let [low, high] = [-1 / (1 - mean), 1 / mean];
  for (let halving = 0; halving < 60; halving++) {
    const middle = (low + high) / 2;
    let excess = 0;
    for (let bin = 0; bin < shares.length; bin++) {
      excess += shares[bin] * offsets[bin] / (1 + middle * offsets[bin]);
    }
    if (excess > 0) low = middle;
    else high = middle;
  }
  return shares.map((share, bin) => share / (1 + (low + high) / 2 * offsets[bin]));
}

/** Two sequential tests, for a lead of either bot, so that equal bots come out as equal. */
export class Sprt {
  verdict: Verdict = "unknown";
  readonly #open = new Map<Verdict, number>([["better", SPRT_ELO], ["worse", -SPRT_ELO]]);

  /** Call it after each pair. */
  update(counts: PairCounts): void {
    if (this.verdict !== "unknown") return;
    for (const [verdict, elo] of this.#open) {
      const ratio = logLikelihoodRatio(counts, 0, elo);
      if (ratio >= UPPER_BOUND) this.verdict = verdict;
      if (ratio <= LOWER_BOUND) this.#open.delete(verdict);
    }
    if (this.#open.size === 0) this.verdict = "level";
  }
}
