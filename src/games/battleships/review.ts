import { compareOdds, type ReviewHooks } from "../review.ts";
import { cellName } from "./rules/notation.ts";
import type { Action, BattleshipsView, Cell } from "./rules/types.ts";

/** Only shots are judged, and never a layout. */
export const review: ReviewHooks<BattleshipsView, Action> = {
  judge: "champion",
  measure: () => "odds of a hit",
  cellsOf: (_view, cell) => [cell],
  explain: (_view, played, best) =>
    compareOdds(cellName(played.action as Cell), played, cellName(best.action as Cell), best),
};
