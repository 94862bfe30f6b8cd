import { scoreOf, sum } from "./elo.ts";

/** How many samples gave the first bot each share of the points, in equal steps from 0 to 1. */
type ScoreCounts = readonly number[];

/** How often a test accepts the wrong one of its two hypotheses. */
const ERROR_RATE = 0.05;
/** Stands in for a count of 0, so that every logarithm is finite. */
const EMPTY_BIN = 0.001;
/** The smallest lead that the test looks for. */
export const SPRT_ELO = 20;

/**
 * The outcome of a comparison. `level` means that no difference is as large as the test looks for.
 */
export type Verdict = "better" | "worse" | "level" | "unknown";

/** How much likelier `counts` are at `elo1` than at `elo0`, as a natural logarithm. */
export function logLikelihoodRatio(counts: ScoreCounts, elo0: number, elo1: number): number {
  const filled = counts.map((count) => count || EMPTY_BIN);
  const shares = filled.map((count) => count / sum(filled));
  const [under0, under1] = [elo0, elo1].map((elo) => likeliestWithMean(shares, scoreOf(elo)));
  return sum(filled.map((count, bin) => count * Math.log(under1[bin] / under0[bin])));
}

/** The distribution with this mean under which `shares` are likeliest, by its Lagrange multiplier. */
function likeliestWithMean(shares: readonly number[], mean: number): number[] {
  const offsets = shares.map((_, bin) => bin / (shares.length - 1) - mean);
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

/** One sequential test: of no more than `low` Elo, against `high` Elo. */
interface Test {
  low: number;
  high: number;
  /** How often it may accept `high` wrongly. */
  falsePasses: number;
  /** The verdict if it does accept `high`. */
  verdict: Verdict;
}

/**
 * A sequential probability ratio test between `hypotheses`. Without those it runs two, one for a
 * lead of either bot, so that equal bots come out as equal.
 */
export class Sprt {
  verdict: Verdict = "unknown";
  /** Whether a test has accepted its `high`. */
  hasPassed = false;
  #open: Test[];
  readonly #ifAllFail: Verdict;

  constructor(hypotheses?: readonly [low: number, high: number]) {
    if (hypotheses === undefined) {
      // Either of the two may give equal bots a winner, so they share the rate of such errors.
      this.#open = ([["better", SPRT_ELO], ["worse", -SPRT_ELO]] as const)
        .map(([verdict, high]) => ({ low: 0, high, falsePasses: ERROR_RATE / 2, verdict }));
      this.#ifAllFail = "level";
    } else {
      const [low, high] = hypotheses;
      this.#open = [{ low, high, falsePasses: ERROR_RATE, verdict: low >= 0 ? "better" : "level" }];
      this.#ifAllFail = high <= 0 ? "worse" : "level";
    }
  }

  /** Takes the counts so far. It is called after each seed. */
  update(counts: ScoreCounts): void {
    if (this.verdict !== "unknown") return;
    this.#open = this.#open.filter(({ low, high, falsePasses, verdict }) => {
      const ratio = logLikelihoodRatio(counts, low, high);
      if (ratio >= Math.log((1 - ERROR_RATE) / falsePasses)) {
        [this.verdict, this.hasPassed] = [verdict, true];
      }
      return ratio > Math.log(ERROR_RATE / (1 - falsePasses));
    });
    if (this.#open.length === 0) this.verdict = this.#ifAllFail;
  }
}
