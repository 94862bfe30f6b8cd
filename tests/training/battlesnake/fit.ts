import { Evaluation, SCALE } from "../../../bots/battlesnake/_champion/evaluation.ts";
import {
  crowding,
  FEATURES,
  measure,
  standing,
} from "../../../bots/battlesnake/_champion/features.ts";
import { Grid } from "../../../bots/battlesnake/_champion/grid.ts";
import { Position } from "../../../bots/battlesnake/_champion/position.ts";
import type { Weights } from "../../../bots/battlesnake/_champion/weights.ts";
import { type Sample, sigmoid } from "./self_play.ts";

const COLUMNS = 6;
const SIZE = COLUMNS * FEATURES.length;
const NEWTON_STEPS = 6;
/** The pull of a weight towards zero, and towards the mean of its feature's weights. */
const SHRINK = 0.1;
const SMOOTH = 1;
/** The curvature only sets the size of a step, so it is taken from one sample in this many. */
const CURVATURE_EVERY = 8;

const indexOf = (feature: number, column: number): number => COLUMNS * feature + column;

/** Logistic regression from the features of standard 11x11 duels to the chance of winning. */
export class Regression {
  private readonly rows: { inputs: Float32Array; chance: number }[] = [];
  private readonly grid = new Grid(11, 11, false, true);

  add({ view, chance }: Sample): void {
    const position = new Position(this.grid, view);
    position.load(view);
    const { flood } = new Evaluation(position);
    const [me, rival] = position.snakes;
    flood.run(rival);
    const crowded = crowding(position, me, rival);
    const inputs = new Float32Array(SIZE);
    const features = new Float64Array(FEATURES.length);
    const sides = [[me, rival, flood.mine, 1], [rival, me, flood.theirs, -1]] as const;
    for (const [snake, other, territory, sign] of sides) {
      measure(features, position, snake, other, territory);
      features.forEach((value, feature) => {
        const at = indexOf(feature, 2 * standing(snake, other));
        inputs[at] += sign * value * (1 - crowded);
        inputs[at + 1] += sign * value * crowded;
      });
    }
    this.rows.push({ inputs, chance });
  }

  fit(): Weights {
    let weights: number[] = Array(SIZE).fill(0);
    for (let step = 0; step < NEWTON_STEPS; step++) {
      const change = solve(this.newtonSystem(weights));
      weights = weights.map((weight, i) => weight + change[i]);
    }
    const scaled = weights.map((weight) => Math.round(SCALE * weight));
    return Object.fromEntries(
      FEATURES.map((name, i) => [name, scaled.slice(indexOf(i, 0), indexOf(i, COLUMNS))]),
    ) as Weights;
  }

  /** The loss's second derivatives, with its downhill slope as a last column. */
  private newtonSystem(weights: number[]): Float64Array[] {
    const system = weights.map((_, i) => {
      const line = new Float64Array(SIZE + 1);
      const first = i - i % COLUMNS;
      line.fill(-SMOOTH / COLUMNS, first, first + COLUMNS);
      line[i] += SHRINK + SMOOTH;
      line[SIZE] = -dot(line, weights);
      return line;
    });
    this.rows.forEach(({ inputs, chance }, row) => {
      const guess = sigmoid(dot(inputs, weights));
      const curvature = CURVATURE_EVERY * (guess * (1 - guess) + 0.003);
      inputs.forEach((input, i) => {
        system[i][SIZE] += (chance - guess) * input;
        if (input === 0 || row % CURVATURE_EVERY !== 0) return;
        for (let j = 0; j < SIZE; j++) system[i][j] += curvature * input * inputs[j];
      });
    });
    return system;
  }
}

function dot(values: ArrayLike<number>, weights: number[]): number {
  return weights.reduce((sum, weight, i) => sum + weight * values[i], 0);
}

/** Gauss-Jordan elimination. The system is positive definite, so it needs no pivoting. */
function solve(system: Float64Array[]): number[] {
  system.forEach((pivot, i) => {
    for (const line of system) {
      if (line === pivot) continue;
      const factor = line[i] / pivot[i];
      for (let j = i; j <= SIZE; j++) line[j] -= factor * pivot[j];
    }
  });
  return system.map((line, i) => line[SIZE] / line[i]);
}
