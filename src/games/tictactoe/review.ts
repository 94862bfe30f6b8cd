import type { ReviewHooks } from "../review.ts";
import type { TicTacToeView } from "./rules/board.ts";

const resultOf = (value: number): string => value > 0.75 ? "win" : value < 0.25 ? "loss" : "tie";

/** The sentence numbers the cells from 1, as the board does. */
export const review: ReviewHooks<TicTacToeView, number> = {
  judge: "perfect",
  measure: () => "result under best play",
  cellsOf: (_view, cell) => [cell],
  explain(_view, played, best): string {
    const [before, after] = [resultOf(best.value), resultOf(played.value)];
    return `Cell ${played.action + 1} turned a ${before} into a ${after}; ` +
      `cell ${best.action + 1} would have kept the ${before}.`;
  },
};
