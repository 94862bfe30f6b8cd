import { NO_CELL } from "../grid.ts";
import type { Position } from "../position.ts";

/** A list of moves is one number: three bits for each, 4 plus the move, with the first lowest. */
export const EMPTY = 0;
export const firstOf = (moves: number): number => moves & 3;
export const restOf = (moves: number): number => moves >> 3;

const HINTED = 1 << 26;

/** Orders one side's moves by how often each has been the best from its cell. */
export class MoveOrder {
  /** By `4 * cell + move`. */
  private readonly history: Int32Array;

  constructor(private readonly position: Position) {
    this.history = new Int32Array(4 * position.grid.area);
  }

  /** The moves to free cells, with `hint` first. */
  movesFrom(cell: number, hint: number): number {
    let first = 0, second = 0, third = 0, fourth = 0;
    for (let move = 0; move < 4; move++) {
      if (this.position.freeNeighbour(cell, move) === NO_CELL) continue;
      const rank = (move === hint ? HINTED : this.history[4 * cell + move]) << 3 | 4 | move;
      fourth = Math.max(fourth, Math.min(third, rank));
      third = Math.max(third, Math.min(second, rank));
      second = Math.max(second, Math.min(first, rank));
      first = Math.max(first, rank);
    }
    return first & 7 | (second & 7) << 3 | (third & 7) << 6 | (fourth & 7) << 9;
  }

  reward(cell: number, move: number, depth: number): void {
    this.history[4 * cell + move] += depth;
  }

  /** Lets what was learnt in earlier turns count for less. */
  fade(): void {
    for (let i = 0; i < this.history.length; i++) this.history[i] >>= 2;
  }
}
