import type { BattlesnakeView } from "botcade/battlesnake";
import type { Position } from "../position.ts";
import { Habits } from "./habits.ts";
import type { Holding } from "./holding.ts";
import { measureMoves, MOVE_FEATURES } from "./move_features.ts";

/** A rival's habits, and the choice that it had when it was last seen. */
interface Rival {
  habits: Habits;
  turn: number;
  head: number;
  freeMoves: number;
  features: Float32Array;
}

/** Learns each rival's habits during a game, from the moves that it makes. */
export class Rivals {
  private readonly byId = new Map<string, Rival>();

  constructor(private readonly learningRate: number) {}

  /**
   * Learns from each rival's last move, and returns the rivals' habits in the order of `position`.
   * `view` must be loaded there and surveyed. A rival that is new starts with the `usual` habits.
   */
  watch(view: BattlesnakeView, position: Position, holdings: Holding[], usual: Habits): Habits[] {
    const { board, you, turn } = view;
    return board.snakes.filter(({ id }) => id !== you.id).map(({ id }, index) => {
      const snake = position.snakes[index + 1], before = this.byId.get(id);
      const habits = before?.habits ?? new Habits(usual.weights);
      if (before?.turn === turn - 1) {
        const exits = position.grid.neighbours.subarray(4 * before.head, 4 * before.head + 4);
        const played = exits.indexOf(snake.head);
        habits.learn(before.features, before.freeMoves, played, this.learningRate);
      }
      const features = new Float32Array(4 * MOVE_FEATURES);
      const freeMoves = measureMoves(features, position, snake, holdings[index + 1]);
      this.byId.set(id, { habits, turn, head: snake.head, freeMoves, features });
      return habits;
    });
  }
}
