import type { ScreenContext } from "../../screen.ts";
import { type Contender, rosterOf } from "../../snake_board/roster.ts";
import type { Appearance } from "../../ui.ts";
import { isOnBoard, START_LENGTH } from "../rules/board.ts";
import { headingOf } from "../rules/directions.ts";
import { cellAt, FREE, neighbour, placeAt } from "../rules/grid.ts";
import type { SnakeTypes } from "../rules/mod.ts";
import type { Snake, SnakeView } from "../rules/types.ts";
import { badgeOf } from "./appearance.ts";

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

/** Gathers a frame's data. The bodies come from the view, which has listed their cells already. */
export function pictureOf(view: SnakeView, context: Context, appearance: Appearance): Picture {
  const { snakes } = context.state.board;
  const rivals = [...view.rivals];
  const deaths = context.events.filter((event) => event.type === "died");
  const roster = rosterOf(context, (seat) => {
    const died = deaths.find((death) => death.seat === seat);
    const by = snakes.length === 2 && context.seats.length === 2 ? 1 - seat : null;
    const snake = !isOnBoard(snakes[seat])
      ? null
      : seat === context.seat
      ? view.me
      : rivals.shift()!;
    return {
      letter: badgeOf(seat, appearance).letter,
      snake: snake && !context.isReplay ? unrolled(snake, view, context) : snake,
      death: died
        ? { ...died, cause: CAUSES[died.cause], by, heading: snakes[seat].heading }
        : null,
    };
  });
  return { view, context, roster, appearance };
}

/** A new snake covers one cell, which is hard to find. This lays the rest of it out behind that. */
function unrolled(snake: Snake, { step }: SnakeView, { state: { board } }: Context): Snake {
  if (step >= START_LENGTH - 1) return snake;
  const { grid, cells } = board;
  const places = snake.body.map((cell) => placeAt(grid, cell));
  let way = headingOf(snake.heading) ^ 2;
  while (places.length < START_LENGTH) {
    const behind = (way: number): number => neighbour(grid, places.at(-1)!, way);
    const open = [way, (way + 1) % 4, (way + 3) % 4]
      .find((way) => cells[behind(way)] === FREE && !places.includes(behind(way)));
    if (open === undefined) break;
    way = open;
    places.push(behind(way));
  }
  return { ...snake, body: places.map((place) => cellAt(grid, place)) };
}
