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

/** The state says who is on the board. The bodies are the view's, which has built them already. */
export function contendersOf(
  view: SnakeView,
  context: Context,
  { glyphs }: Appearance,
): SnakeContender[] {
  const { snakes } = context.state.board;
  const rivals = [...view.rivals];
  const deaths = context.events.filter((event) => event.type === "died");
  return rosterOf(context, (seat) => {
    const died = deaths.find((death) => death.seat === seat);
    const by = snakes.length === 2 ? 1 - seat : null;
    return {
      letter: glyphs[`${numbered("head", seat)}Above`],
      snake: !isOnBoard(snakes[seat]) ? null : seat === context.seat ? view.me : rivals.shift()!,
      death: died
        ? { ...died, cause: CAUSES[died.cause], by, heading: snakes[seat].heading }
        : null,
    };
  });
}
