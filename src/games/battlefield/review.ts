import { compareOdds, type ReviewHooks } from "../review.ts";
import { cellName, rankName } from "./rules/notation.ts";
import { reaches, soldierAt } from "./rules/reach.ts";
import type { Action, Attack, BattlefieldView, Soldier } from "./rules/types.ts";

export const review: ReviewHooks<BattlefieldView, Action> = {
  judge: "champion",
  measure: () => "odds of a hit",
  // The weapon does not change the odds of a hit.
  plainAction: (_view, action) =>
    action !== null && "to" in action ? { from: action.from, to: action.to } : action,
  cellsOf: (_view, attack) => [(attack as Attack).to],
  explain(view, played, best): string {
    const [shot, better] = [played.action as Attack, best.action as Attack];
    const shooterOf = ({ from }: Attack): Soldier => soldierAt(view.soldiers, from)!;
    const [target, betterTarget] = [cellName(shot.to), cellName(better.to)];
    if (reaches(view, shooterOf(shot), shot.to)) {
      return compareOdds(target, played, betterTarget, best);
    }
    return `The ${rankName(shooterOf(shot).rank)}'s shot at ${target} fell short; ` +
      `the ${rankName(shooterOf(better).rank)}'s at ${betterTarget} was in reach.`;
  },
};
