import type { Mirror } from "../../mirror.ts";
import type { Update } from "../mirror_feed.ts";
import { addApple, type Board } from "../rules/board.ts";
import { headingOf, isDirection } from "../rules/directions.ts";
import { APPLE } from "../rules/grid.ts";
import { buildBoard } from "../rules/board_data.ts";
import { moveSnakes } from "../rules/phases.ts";
import type { SnakeView } from "../rules/types.ts";
import { SnakeProjection } from "./projection.ts";

/** The board in a bot's process. Alone, a bot needs the arcade only to learn of the next apple. */
class SnakeMirror implements Mirror<SnakeView> {
  #board!: Board;
  #projection!: SnakeProjection;
  /** Whether the step of the next update has been played here already. */
  #ahead = false;

  receive(update: Update): void {
    if ("data" in update) {
      this.#board = buildBoard(update.data);
      this.#projection = new SnakeProjection(this.#board, update.seat);
    } else {
      if (!this.#ahead) moveSnakes(this.#board, update.turns);
      for (const place of update.apples) {
        if (this.#board.cells[place] !== APPLE) addApple(this.#board, place);
      }
    }
    this.#ahead = false;
  }

  view(): SnakeView {
    return this.#projection.view();
  }

  runAhead(action: unknown): number {
    const board = this.#board;
    if (board.snakes.length > 1 || !isDirection(action)) return -1;
    this.#ahead = true;
    const isQuiet = moveSnakes(board, [action]).length === 0 && board.outcome === null;
    return isQuiet ? headingOf(action) : -1;
  }
}

export default function createMirror(): Mirror<SnakeView> {
  return new SnakeMirror();
}
