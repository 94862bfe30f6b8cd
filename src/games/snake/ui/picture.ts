import type { ScreenContext } from "../../screen.ts";
import { type Contender, rosterOf } from "../../snake_board/roster.ts";
import type { Appearance } from "../../ui.ts";
import { isOnBoard } from "../rules/board.ts";
import type { SnakeTypes } from "../rules/mod.ts";
import type { Snake, SnakeView } from "../rules/types.ts";
import { numbered } from "./appearance.ts";

export type Context = ScreenContext<SnakeTypes>;
export type SnakeContender = Contender<Snake>;

const CAUSES = { wall: "wall", body: "self", rival: "body", fault: "fault" } as const;

/** All that one frame of Snake shows. */
export interface Picture {
  view: SnakeView;
  context: Context;
  roster: readonly SnakeContender[];
  appearance: Appearance;
}

/** The state says who is on the board. The bodies come from the view, which has built them already. */
export function pictureOf(view: SnakeView, context: Context, appearance: Appearance): Picture {
  const { snakes } = context.state.board;
  const rivals = [...view.rivals];
  const deaths = context.events.filter((event) => event.type === "died");
  const roster = rosterOf(context, (seat) => {
    const died = deaths.find((death) => death.seat === seat);
    const by = snakes.length === 2 && context.seats.length === 2 ? 1 - seat : null;
    return {
      letter: appearance.glyphs[`${numbered("head", seat)}Above`],
      snake: !isOnBoard(snakes[seat]) ? null : seat === context.seat ? view.me : rivals.shift()!,
      death: died
        ? { ...died, cause: CAUSES[died.cause], by, heading: snakes[seat].heading }
        : null,
    };
  });
  return { view, context, roster, appearance };
}
