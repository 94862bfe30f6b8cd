import type { Seat } from "../../engine/outcome.ts";
import type { Point } from "../../tui/canvas.ts";
import type { Recent, ScreenContext, SeatLabel } from "../screen.ts";
import { nicknameOf } from "./steering.ts";
import type { Direction } from "./geometry.ts";

export interface Pose {
  /** Head first, with each cell once. */
  body: readonly Point[];
  heading: Direction;
}

/** What a snake died of. `body` and `head` are those of another snake. */
type Cause = "wall" | "self" | "body" | "head" | "hazard" | "hunger" | "fault" | "unknown";

/** After a crash the pose is from just before it. `by` is the snake that was hit, if known. */
export type Death = Recent<Pose & { cause: Cause; by: Seat | null }>;

/** What a game tells the screen about one seat. */
interface Condition<Snake extends Pose = Pose> {
  letter: string;
  /** Null once it has left the board. */
  snake: Snake | null;
  /** Null while it lives, and if the game no longer knows how it died. */
  death: Death | null;
}

export interface Contender<Snake extends Pose = Pose> extends SeatLabel, Condition<Snake> {
  seat: Seat;
  score: number;
  /** YOU, P1 or P2 for a person at this keyboard. */
  nickname: string | null;
}

/** Every seat of a game, in order. */
export function rosterOf<Snake extends Pose>(
  context: Pick<ScreenContext, "seats" | "scores">,
  conditionOf: (seat: Seat) => Condition<Snake>,
): Contender<Snake>[] {
  return context.seats.map(({ name, kind, here }, seat) => {
    const [score, nickname] = [context.scores[seat], nicknameOf(seat, context)];
    return { name, kind, here, seat, score, nickname, ...conditionOf(seat) };
  });
}

export function isCrash(cause: Cause): boolean {
  return ["wall", "self", "body", "head"].includes(cause);
}
