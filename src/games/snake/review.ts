import { compareChances, type ReviewHooks } from "../review.ts";
import { safeMoves } from "./bot/search.ts";
import { neighbours, nextCell } from "./bot/steps.ts";
import { isReverse } from "./rules/directions.ts";
import type { Cell, Direction, Move, SnakeView } from "./rules/types.ts";

export const review: ReviewHooks<SnakeView, Move> = {
  judge: "champion",
  measure: (view) => isAlone(view) ? "a way out" : "chance of winning",
  plainAction: ({ me: { heading } }, move) =>
    move === null || (move !== "dash" && isReverse(move, heading)) ? heading : move,
  cellsOf: (view, move) => [nextCell(view.me.head, move === "dash" ? view.me.heading : move, view)],
  explain(view, played, best): string {
    const going = played.action === "dash" ? "The dash" : `Going ${played.action}`;
    const crash = played.action === "dash" ? "ended in a crash" : dangerOf(view, played.action);
    if (isAlone(view)) {
      return `${going} ${crash ?? "shut the snake in"}; ${best.action} had a way out.`;
    }
    return compareChances(going, played, best.action, best, crash);
  },
};

/** The rival that the rules steer is an obstacle, and no player. */
function isAlone({ rivals, hasRival }: SnakeView): boolean {
  return rivals.length <= (hasRival ? 1 : 0);
}

/** Says what `move` runs into at once, or may meet, if anything. */
function dangerOf(view: SnakeView, move: Direction): string | null {
  const target = nextCell(view.me.head, move, view);
  const isTarget = ({ x, y }: Cell): boolean => x === target.x && y === target.y;
  if (safeMoves(view).includes(move)) {
    const mayMeet = view.brawl &&
      view.rivals.some(({ head, length }) =>
        length > view.me.length && neighbours(view, head).some(isTarget)
      );
    return mayMeet ? "risked a head-on that it could not win" : null;
  }
  if (view.me.body.some(isTarget)) return "ran into its own body";
  return view.rivals.some(({ body }) => body.some(isTarget)) ? "ran into a rival" : "hit the wall";
}
