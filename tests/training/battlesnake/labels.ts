/** What the training for duels and for crowds share: which positions are labelled, and how. */

import { type BattlesnakeView, safeMoves, simulate } from "botcade/battlesnake";
import type { Random } from "../../../src/core/random.ts";

export const MAX_TURNS = 900;
/** How much of a position's label comes from the next turn's, and not from its own search. */
export const HINDSIGHT = 0.9;
/** A search meets positions that no good game reaches, so some turns also get a random sequel. */
const DETOURS_A_TURN = 0.25;
const DETOUR_TURNS = 4;

/** Now and then, the view after a few random turns. Null too if they end the game. */
export function detour(view: BattlesnakeView, random: Random): BattlesnakeView | null {
  if (random.fraction() >= DETOURS_A_TURN) return null;
  for (let turns = 1 + random.below(DETOUR_TURNS); turns > 0; turns--) {
    const moves = view.board.snakes.map((snake) => {
      const safe = safeMoves(view, snake);
      return [snake.id, safe.length > 0 ? random.pick(safe) : "up"];
    });
    const { board } = simulate(view, Object.fromEntries(moves));
    if (board.snakes.length < 2) return null;
    // Turn 0 keeps a search from taking it for the sequel of the last position that it saw.
    view = { ...view, turn: 0, board, you: board.snakes[0] };
  }
  return view;
}
