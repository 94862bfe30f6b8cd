/** Fits the network to labelled positions, by Adam on the cross-entropy of the snakes' chances. */

import {
  BIAS_ROW,
  type Network,
  NETWORK_WEIGHTS,
  OUTPUT_ROW,
  UNITS,
} from "../../../bots/battlesnake/_champion/crowd/network.ts";
import type { Sample } from "./crowd_games.ts";

const MOMENTUM = 0.9;
const VARIANCE_MEMORY = 0.999;
const WEIGHT_DECAY = 0.003;

export class Descent {
  private readonly gradient = new Float64Array(NETWORK_WEIGHTS);
  private readonly mean = new Float64Array(NETWORK_WEIGHTS);
  private readonly variance = new Float64Array(NETWORK_WEIGHTS);
  private steps = 0;

  constructor(private readonly network: Network) {}

  /** Takes one step, and returns the batch's mean Kullback-Leibler divergence before it. */
  step(batch: Sample[], rate: number): number {
    const { gradient, mean, variance, network: { weights } } = this;
    gradient.fill(0);
    const loss = batch.reduce((sum, sample) => sum + this.addGradient(sample), 0);
    const warmth = 1 - VARIANCE_MEMORY ** ++this.steps;
    for (let i = 0; i < NETWORK_WEIGHTS; i++) {
      mean[i] += (1 - MOMENTUM) * (gradient[i] - mean[i]);
      variance[i] += (1 - VARIANCE_MEMORY) * (gradient[i] * gradient[i] - variance[i]);
      const slope = mean[i] / (Math.sqrt(variance[i] / warmth) + 1e-4);
      weights[i] -= rate * (slope + WEIGHT_DECAY * weights[i]);
    }
    return loss / batch.length;
  }

  private addGradient({ features, chances }: Sample): number {
    const { network } = this;
    const layers: Float64Array[] = [];
    const odds = features.map((row) => {
      const rating = network.rate(row);
      layers.push(network.hidden.slice());
      return Math.exp(rating);
    });
    const total = odds.reduce((sum, one) => sum + one);
    let loss = 0;
    features.forEach((row, snake) => {
      const guess = odds[snake] / total, chance = chances[snake];
      if (chance > 0) loss += chance * Math.log(chance / guess);
      this.propagate(row, layers[snake], guess - chance);
    });
    return loss;
  }

  private propagate(row: Float32Array, hidden: Float64Array, error: number): void {
    const { gradient, network: { weights } } = this;
    for (let unit = 0; unit < UNITS; unit++) {
      if (hidden[unit] <= 0) continue;
      const share = error * weights[OUTPUT_ROW + unit];
      gradient[OUTPUT_ROW + unit] += error * hidden[unit];
      gradient[BIAS_ROW + unit] += share;
      for (let i = 0; i < row.length; i++) gradient[i * UNITS + unit] += share * row[i];
    }
  }
}
