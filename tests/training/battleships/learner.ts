import type { Network } from "../../../bots/battleships/_champion/weights.ts";
import type { Random } from "../../../src/core/random.ts";

const UNITS = 12;
/** The weights are one array, in rows of `UNITS`: biases, outputs, then a row for each figure. */
const [BIASES, OUTPUTS, INPUTS] = [0, UNITS, 2 * UNITS];
/** How much of its running means Adam keeps at each step. */
const [MEAN_KEPT, SQUARE_KEPT] = [0.9, 0.995];
const WEIGHT_DECAY = 0.003;

/** A network in training. It rates a shot as the bot does, from figures in the order of `names`. */
export class Learner {
  readonly #names: string[];
  readonly #weights: Float64Array;
  readonly #gradient: Float64Array;
  readonly #means: Float64Array;
  readonly #squares: Float64Array;
  readonly #levels = new Float64Array(UNITS);
  #steps = 0;

  constructor(names: string[], random: Random) {
    const length = INPUTS + names.length * UNITS;
    this.#names = names;
    this.#weights = Float64Array.from({ length }, () => 0.8 * (random.fraction() - 0.5));
    this.#gradient = new Float64Array(length);
    this.#means = new Float64Array(length);
    this.#squares = new Float64Array(length);
  }

  rate(figures: number[]): number {
    const weights = this.#weights;
    const levels = this.#levels;
    for (let unit = 0; unit < UNITS; unit++) levels[unit] = weights[BIASES + unit];
    for (let i = 0, row = INPUTS; i < figures.length; i++, row += UNITS) {
      const figure = figures[i];
      if (figure === 0) continue;
      for (let unit = 0; unit < UNITS; unit++) levels[unit] += weights[row + unit] * figure;
    }
    let rating = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      if (levels[unit] > 0) rating += levels[unit] * weights[OUTPUTS + unit];
    }
    return rating;
  }

  /** Asks the next `step` to raise the rating of `figures`, in proportion to `amount`. */
  favour(figures: number[], amount: number): void {
    this.rate(figures);
    const gradient = this.#gradient;
    for (let unit = 0; unit < UNITS; unit++) {
      if (this.#levels[unit] <= 0) continue;
      const share = amount * this.#weights[OUTPUTS + unit];
      gradient[OUTPUTS + unit] += amount * this.#levels[unit];
      gradient[BIASES + unit] += share;
      for (let i = 0; i < figures.length; i++) {
        gradient[INPUTS + i * UNITS + unit] += share * figures[i];
      }
    }
  }

  /** One step of Adam. */
  step(size: number): void {
    const warmth = 1 - SQUARE_KEPT ** ++this.#steps;
    this.#gradient.forEach((slope, i) => {
      this.#means[i] += (1 - MEAN_KEPT) * (slope - this.#means[i]);
      this.#squares[i] += (1 - SQUARE_KEPT) * (slope * slope - this.#squares[i]);
      const direction = this.#means[i] / (Math.sqrt(this.#squares[i] / warmth) + 1e-6);
      this.#weights[i] += size * (direction - WEIGHT_DECAY * this.#weights[i]);
    });
    this.#gradient.fill(0);
  }

  /** To two decimals, and without the figures that were always 0. */
  network(): Network {
    const rowAt = (start: number): number[] =>
      [...this.#weights.subarray(start, start + UNITS)].map((weight) => Number(weight.toFixed(2)));
    const inputs = this.#names.flatMap((name, i) => {
      const start = INPUTS + i * UNITS;
      const mattered = this.#squares.subarray(start, start + UNITS).some((square) => square > 0);
      return mattered ? [[name, rowAt(start)]] : [];
    });
    return { inputs: Object.fromEntries(inputs), biases: rowAt(BIASES), outputs: rowAt(OUTPUTS) };
  }
}
