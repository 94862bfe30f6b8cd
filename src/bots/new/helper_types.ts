/** The types of the helpers that a bot for this game can import from `botcade/ID`. */

import type { BotOf } from "botcade/game";
import type game from "../../games/starter.ts";

type View = Parameters<BotOf<typeof game>["move"]>[0];
type Action = View["actions"][number];
type Cell = { row: number; column: number };

/** A view after a move has been tried. It is that of the first seat that must act next. */
type Position = View & {
  state: ReturnType<typeof game.start>;
  toAct: number[];
  scores: number[];
  outcome: { winner: number | null; ranks: number[]; end: string } | null;
};

/** Draws `cells` on the board for this move. */
export declare function mark(
  cells: Cell | readonly Cell[] | (() => readonly Cell[]),
  style?: { colour?: string; label?: string | number; steps?: number },
): void;

/** Tries `action` for the view's seat. A game with a `view` of its own does not have it. */
export declare function tryMove(view: View, action: Action): Position;

/** Tries `actions`, which are by seat. A game with a `view` of its own does not have it. */
export declare function tryMoves(view: View, actions: readonly (Action | null)[]): Position;
