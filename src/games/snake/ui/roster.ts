/** Who is who. A view is one seat's, and lists its rivals without their seats. */

import type { Seat } from "../../../engine/outcome.ts";
import type { Recent, ScreenContext, SeatLabel } from "../../screen.ts";
import { isParty } from "../rules/board.ts";
import type { SnakeTypes } from "../rules/mod.ts";
import type { Snake, SnakeEvent, SnakeView } from "../rules/types.ts";

export type Context = ScreenContext<SnakeTypes>;
export type Death = Recent<Extract<SnakeEvent, { type: "died" }>>;

export interface Entrant extends SeatLabel {
  seat: Seat;
  score: number;
  /** Null once it has left a party's board. */
  snake: Snake | null;
  /** Null while it lives, and again once its death is no longer among the recent events. */
  death: Death | null;
}

/** By seat. */
export function rosterOf(view: SnakeView, context: Context): Entrant[] {
  const onBoard = seatsOnBoard(view, context);
  const rivalSeats = onBoard.filter((seat) => seat !== context.seat);
  const deaths = context.events.filter((event) => event.type === "died");
  return context.seats.map((label, seat) => ({
    ...label,
    seat,
    score: context.scores[seat],
    snake: !onBoard.includes(seat)
      ? null
      : seat === context.seat
      ? view.me
      : view.rivals[rivalSeats.indexOf(seat)],
    death: deaths.find((death) => death.seat === seat) ?? null,
  }));
}

function seatsOnBoard(view: SnakeView, { seats, seat, toAct, outcome }: Context): readonly Seat[] {
  const all = [...seats.keys()];
  if (!isParty({ snakes: seats })) return all;
  if (outcome === null) return toAct;
  // The living rank above the dead, and a dead snake's own view shows only its head.
  const living = view.rivals.length + Number(view.me.body.length > 1);
  const isAlive = (other: Seat): boolean =>
    outcome.ranks[other] < Math.max(living, Number(other === seat && view.step === 0));
  return all.filter(isAlive);
}
