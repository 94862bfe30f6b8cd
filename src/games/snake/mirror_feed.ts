import type { Seat } from "../../engine/outcome.ts";
import type { MirrorFeed } from "../mirror.ts";
import { HEADINGS } from "./rules/directions.ts";
import { type BoardData, boardDataOf } from "./rules/board_data.ts";
import type { State } from "./rules/mod.ts";
import type { Direction } from "./rules/types.ts";

/** The whole board, or the one step since the bot's last view. */
export type Update = { data: BoardData; seat: Seat } | { turns: Direction[]; apples: number[] };

export const mirrorFeed: MirrorFeed<State> = {
  actions: HEADINGS,
  update({ board }: State, seat: Seat, since: number | null): Update {
    // Turns cannot describe missed steps, a snake that has forfeited, or what a twist has drawn.
    const mayHaveDrawn = board.twists !== null &&
      (board.lastMeal === board.step || board.snakes.length > 1);
    if (
      mayHaveDrawn || since !== board.step - 1 ||
      board.snakes.some(({ diedAt }) => diedAt === since)
    ) {
      return { data: boardDataOf(board), seat };
    }
    return { turns: board.snakes.map((snake) => snake.heading), apples: [...board.apples] };
  },
};
