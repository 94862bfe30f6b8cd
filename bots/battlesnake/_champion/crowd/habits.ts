import { MOVE_FEATURES } from "./move_features.ts";

/** How one snake tends to choose: a weight for each feature of a move. */
export class Habits {
  readonly weights: Float64Array;
  /** By move, as the last call of `predict` left them. */
  readonly chances = new Float64Array(4);

  constructor(weights: ArrayLike<number>) {
    this.weights = Float64Array.from(weights);
  }

  /** Gives each of `freeMoves` a chance, from the rows that `measureMoves` wrote. */
  predict(features: Float32Array, freeMoves: number): Float64Array {
    const { weights, chances } = this;
    let total = 0;
    for (let move = 0; move < 4; move++) {
      chances[move] = 0;
      if ((freeMoves >> move & 1) === 0) continue;
      let appeal = 0;
      for (let i = 0; i < MOVE_FEATURES; i++) {
        appeal += weights[i] * features[move * MOVE_FEATURES + i];
      }
      total += chances[move] = Math.exp(appeal);
    }
    for (let move = 0; move < 4 && total > 0; move++) chances[move] /= total;
    return chances;
  }

  /** Makes the move that was `played` more likely, by one step of gradient descent. */
  learn(features: Float32Array, freeMoves: number, played: number, rate: number): void {
    if ((freeMoves >> played & 1) === 0) return;
    const chances = this.predict(features, freeMoves);
    for (let move = 0; move < 4; move++) {
      const step = rate * (Number(move === played) - chances[move]);
      for (let i = 0; i < MOVE_FEATURES; i++) {
        this.weights[i] += step * features[move * MOVE_FEATURES + i];
      }
    }
  }
}
