import { compareOdds, type ReviewHooks } from "../review.ts";
import type { SavedViewHooks } from "../saved_view.ts";
import { legalAttacks } from "./rules/legality.ts";
import { cellName, rankName } from "./rules/notation.ts";
import { reaches, soldierAt } from "./rules/reach.ts";
import type { Action, Attack, BattlefieldView } from "./rules/types.ts";

export const review: ReviewHooks<BattlefieldView, Action> = {
  judge: "champion",
  measure: () => "odds of a hit",
  // The weapon does not change the odds of a hit.
  plainAction: (_view, action) =>
    action !== null && "to" in action ? { from: action.from, to: action.to } : action,
  cellsOf: (_view, attack) => [(attack as Attack).to],
  explain(view, played, best): string {
    const [shot, better] = [played.action as Attack, best.action as Attack];
    const [shooter, betterShooter] = [shot, better].map(({ from }) =>
      soldierAt(view.soldiers, from)!
    );
    const betterName = `the ${rankName(betterShooter.rank)}'s at ${cellName(better.to)}`;
    return reaches(view, shooter, shot.to)
      ? compareOdds(cellName(shot.to), played, cellName(better.to), best)
      : `The ${rankName(shooter.rank)}'s shot at ${
        cellName(shot.to)
      } fell short; ${betterName} was in reach.`;
  },
};

export const savedViews: SavedViewHooks<BattlefieldView, Action> = { actionsIn: legalAttacks };
