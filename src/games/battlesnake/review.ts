import { compareChances, type ReviewHooks } from "../review.ts";
import { nextCell, safeMoves, shortestPath } from "./bot/helpers.ts";
import { moveOf } from "./rules/actions.ts";
import { headingOf, isInside, isSame } from "./rules/cells.ts";
import type { Action, BattlesnakeView, Direction } from "./rules/types.ts";
import { OWN_GAME_ID } from "./rules/view.ts";

export const review: ReviewHooks<BattlesnakeView, Action> = {
  judge: "champion",
  // Another engine's log does not show a fatal move, so there null does not mean straight on.
  plainAction: ({ game, you }, action) =>
    moveOf(action) ?? (game.id === OWN_GAME_ID ? headingOf(you.body) : null),
  cellsOf: (view, action) => [nextCell(view, view.you.head, moveOf(action)!)],
  explain(view, played, best): string {
    const [move, better] = [moveOf(played.action)!, moveOf(best.action)!];
    const danger = dangerOf(view, move, played.value);
    return compareChances(`Going ${move}`, played, better, best, danger);
  },
};

/** Says what was wrong with `move`, where that can be seen without a search. */
function dangerOf(view: BattlesnakeView, move: Direction, value: number): string | null {
  const { board, you } = view;
  const head = nextCell(view, you.head, move);
  if (!isInside(board, head)) return "hit the wall";
  if (!safeMoves(view).includes(move)) {
    const isBody = board.snakes.some(({ body }) => body.some((cell) => isSame(cell, head)));
    return isBody ? "ran into a body" : "entered a deadly hazard";
  }
  const mayMeet = board.snakes.some((rival) =>
    rival.id !== you.id && rival.length >= you.length &&
    safeMoves(view, rival).some((reply) => isSame(nextCell(view, rival.head, reply), head))
  );
  if (mayMeet) return "risked a head-on that it could not win";
  const after = { ...view, you: { ...you, head } };
  const stepsToFood = board.food.map((food) => shortestPath(after, food)?.length ?? Infinity);
  const isHungry = you.health <= board.width + board.height;
  const starves = value === 0 && isHungry && Math.min(...stepsToFood) >= you.health;
  if (starves) return `left no food in reach at health ${you.health}`;
  // Only in a duel outside constrictor does the judge prove a loss, and so may call it forced.
  const isProved = board.snakes.length <= 2 && !view.game.ruleset.name.includes("constrictor");
  return value === 0 && !isProved ? "left almost no chance" : null;
}
