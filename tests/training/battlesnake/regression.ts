import { SCALE } from "../../../bots/battlesnake/_champion/duel/evaluation.ts";

const NEWTON_STEPS = 6;
/** The pull of a weight towards zero, and towards the mean of its feature's weights. */
const SHRINK = 0.1;
const SMOOTH = 1;
/** The curvature only sets the size of a step, so it is taken from one sample in this many. */
const CURVATURE_EVERY = 8;

/** What is measured of a position, and the chance of winning from it. */
export interface Sample {
  inputs: Float32Array;
  chance: number;
}

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Logistic regression. Each feature has `columns` inputs in a row, and gets as many weights. */
export function fit(samples: readonly Sample[], columns: number): number[] {
  let weights: number[] = Array(samples[0].inputs.length).fill(0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const change = solve(newtonSystem(samples, columns, weights));
    weights = weights.map((weight, i) => weight + change[i]);
  }
  return weights.map((weight) => Math.round(SCALE * weight));
}

/** The loss's second derivatives, with its downhill slope as a last column. */
function newtonSystem(samples: readonly Sample[], columns: number, weights: number[]) {
  const size = weights.length;
  const system = weights.map((_, i) => {
    const line = new Float64Array(size + 1);
    const first = i - i % columns;
    line.fill(-SMOOTH / columns, first, first + columns);
    line[i] += SHRINK + SMOOTH;
    line[size] = -dot(line, weights);
    return line;
  });
  samples.forEach(({ inputs, chance }, row) => {
    const guess = sigmoid(dot(inputs, weights));
    const curvature = CURVATURE_EVERY * (guess * (1 - guess) + 0.003);
    inputs.forEach((input, i) => {
      system[i][size] += (chance - guess) * input;
      if (input === 0 || row % CURVATURE_EVERY !== 0) return;
      for (let j = 0; j < size; j++) system[i][j] += curvature * input * inputs[j];
    });
  });
  return system;
}

function dot(values: ArrayLike<number>, weights: number[]): number {
  return weights.reduce((sum, weight, i) => sum + weight * values[i], 0);
}

/** Gauss-Jordan elimination. The system is positive definite, so it needs no pivoting. */
function solve(system: Float64Array[]): number[] {
  const size = system.length;
  system.forEach((pivot, i) => {
    for (const line of system) {
      if (line === pivot) continue;
      const factor = line[i] / pivot[i];
      for (let j = i; j <= size; j++) line[j] -= factor * pivot[j];
    }
  });
  return system.map((line, i) => line[size] / line[i]);
}
