import type { Mirror } from "../../../engine/rules.ts";
import {
  addApple,
  APPLE,
  type Board,
  buildBoard,
  headingOf,
  isDirection,
  type Layout,
} from "../rules/board.ts";
import { moveSnakes } from "../rules/phases.ts";
import type { Direction, SnakeView } from "../rules/types.ts";
import { createViewer, mendedView, type Viewer } from "../rules/view.ts";

/** The whole board, or the one step since the bot's last view. */
export type News = { layout: Layout; seat: number } | { turns: Direction[]; apples: number[] };

/** The board in a bot's process. Alone, a bot needs the arcade only to learn of the next apple. */
class SnakeMirror implements Mirror<SnakeView> {
  #board!: Board;
  #viewer!: Viewer;
  /** Whether the step that the next news tells of has been played here already. */
  #ahead = false;
  readonly #turns: Direction[] = ["up"];

  receive(news: News): void {
    if ("layout" in news) {
      this.#board = buildBoard(news.layout);
      this.#viewer = createViewer(this.#board, news.seat);
    } else {
      if (!this.#ahead) moveSnakes(this.#board, news.turns);
      for (const place of news.apples) {
        if (this.#board.cells[place] !== APPLE) addApple(this.#board, place);
      }
    }
    this.#ahead = false;
  }

  view(): SnakeView {
    return mendedView(this.#viewer);
  }

  runAhead(action: unknown): number {
    const board = this.#board;
    if (board.snakes.length > 1 || !isDirection(action)) return -1;
    this.#turns[0] = action;
    this.#ahead = true;
    return moveSnakes(board, this.#turns) ? headingOf(action) : -1;
  }
}

export default function createMirror(): Mirror<SnakeView> {
  return new SnakeMirror();
}
