import { SNAKE_FEATURES } from "./snake_features.ts";

/** The units of the one hidden layer. `Network.rate` takes them eight at a time. */
export const UNITS = 32;
/** A network's weights are a row of `UNITS` for each feature, then these two rows. */
export const BIAS_ROW = SNAKE_FEATURES * UNITS, OUTPUT_ROW = BIAS_ROW + UNITS;
export const NETWORK_WEIGHTS = OUTPUT_ROW + UNITS;

/** Rates one snake. The snakes' chances of winning are the softmax of their ratings. */
export class Network {
  /** The hidden layer, as the last call of `rate` left it, before its negative values are cut. */
  readonly hidden = new Float64Array(UNITS);
  /** The features that are not zero: where each one's row starts, and its value. */
  private readonly rows = new Int32Array(SNAKE_FEATURES);
  private readonly values = new Float64Array(SNAKE_FEATURES);

  constructor(readonly weights: Float64Array) {}

  rate(features: Float32Array): number {
    const { weights, rows, values, hidden } = this;
    let count = 0;
    for (let feature = 0; feature < SNAKE_FEATURES; feature++) {
      rows[count] = feature * UNITS;
      values[count] = features[feature];
      count += Number(features[feature] !== 0);
    }
    // Eight sums are written out so that they stay in registers, which is twice as fast.
    for (let unit = 0; unit < UNITS; unit += 8) {
      let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (let i = 0; i < count; i++) {
        const at = rows[i] + unit | 0, value = values[i];
        a += value * weights[at];
        b += value * weights[at + 1 | 0];
        c += value * weights[at + 2 | 0];
        d += value * weights[at + 3 | 0];
        e += value * weights[at + 4 | 0];
        f += value * weights[at + 5 | 0];
        g += value * weights[at + 6 | 0];
        h += value * weights[at + 7 | 0];
      }
      hidden[unit] = a;
      hidden[unit + 1] = b;
      hidden[unit + 2] = c;
      hidden[unit + 3] = d;
      hidden[unit + 4] = e;
      hidden[unit + 5] = f;
      hidden[unit + 6] = g;
      hidden[unit + 7] = h;
    }
    let rating = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const sum = hidden[unit] += weights[BIAS_ROW + unit];
      rating += (sum + Math.abs(sum)) / 2 * weights[OUTPUT_ROW + unit];
    }
    return rating;
  }
}
