import type { Seat } from "../../../engine/outcome.ts";
import type { Recent, ScreenContext } from "../../screen.ts";
import type { BattlesnakeTypes } from "../rules/mod.ts";
import type { BattlesnakeEvent, BattlesnakeView, Snake } from "../rules/types.ts";

export type Context = ScreenContext<BattlesnakeTypes>;
export type Died = Recent<Extract<BattlesnakeEvent, { type: "died" }>>;

/** All that the screen knows of one seat. */
export interface Entrant {
  seat: Seat;
  name: string;
  here: boolean;
  length: number;
  /** Null once it is out. */
  snake: Snake | null;
  /** Null while it lives, and again once its death is long past. */
  death: Died | null;
}

/** A view lists the living in seat order, but its ids may be any, as in an official log. */
export function rosterOf({ board }: BattlesnakeView, context: Context): Entrant[] {
  const { seats, scores, events } = context;
  const living = livingSeats(context, board.snakes.length);
  const deaths = events.filter((event) => event.type === "died");
  return seats.map(({ name, here }, seat) => ({
    seat,
    name,
    here,
    length: scores[seat],
    snake: board.snakes[living.indexOf(seat)] ?? null,
    death: deaths.find((death) => death.seat === seat) ?? null,
  }));
}

/** At the end nobody is to act, but the living rank above the dead. */
function livingSeats({ outcome, toAct }: Context, count: number): readonly Seat[] {
  if (outcome === null) return toAct;
  const { ranks } = outcome;
  return [...ranks.keys()].sort((a, b) => ranks[a] - ranks[b]).slice(0, count)
    .sort((a, b) => a - b);
}
