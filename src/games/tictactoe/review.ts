import type { ReviewHooks } from "../review.ts";
import type { TicTacToeView } from "./rules/board.ts";

const resultOf = (value: number): string => value > 0.75 ? "win" : value < 0.25 ? "loss" : "tie";

/** People count the cells from 1. */
export const review: ReviewHooks<TicTacToeView, number> = {
  judge: "perfect",
  measure: () => "result under best play",
  cellsOf: (_view, cell) => [cell],
  explain: (_view, played, best) =>
    `Cell ${played.action + 1} turned a ${resultOf(best.value)} into a ${
      resultOf(played.value)
    }; ` +
    `cell ${best.action + 1} would have kept the ${resultOf(best.value)}.`,
};
