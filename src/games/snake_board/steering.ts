/** How one or two people at a keyboard steer snakes. */

import type { Seat } from "../../engine/outcome.ts";
import { type Hint, moveKeysLabel } from "../../tui/footer.ts";
import { actionOf, type Bindings, type Input } from "../../tui/input.ts";
import type { Intent, ScreenContext } from "../screen.ts";
import { peopleAt } from "../seat_looks.ts";

const DIRECTIONS = ["up", "left", "down", "right"] as const;
type Direction = typeof DIRECTIONS[number];
type Seats = Pick<ScreenContext, "seats">;

/** What the names of each person's keys end in. */
const KEY_SETS = ["", "2"];
const QUEUE_LENGTH = 3;

/** The default keys. Names that end in 2 are player 2's, and a person alone has both sets. */
export const STEERING_KEYS: Bindings = {
  up: ["up", "k"],
  left: ["left", "h"],
  down: ["down", "j"],
  right: ["right", "l"],
  up2: ["w"],
  left2: ["a"],
  down2: ["s"],
  right2: ["d"],
  pause: ["p"],
};

/** YOU for the only person at this keyboard, P1 or P2 for one of two, and null for anyone else. */
export function nicknameOf(seat: Seat, context: Seats): string | null {
  const people = peopleAt(context);
  if (!people.includes(seat)) return null;
  return people.length === 1 ? "YOU" : `P${people.indexOf(seat) + 1}`;
}

/** One hint for each person whose snake is not out. */
export function steeringHints(
  keys: Bindings,
  context: Pick<ScreenContext, "seats" | "toAct">,
): Hint[] {
  const labels = KEY_SETS.map((set) => moveKeysLabel(...DIRECTIONS.map((way) => keys[way + set])));
  const people = peopleAt(context);
  const hints = people.map((seat, set): Hint =>
    people.length === 1 ? [labels.join("/"), "steer"] : [labels[set], context.seats[seat].name]
  );
  return hints.slice(0, labels.length).filter((_, set) => context.toAct.includes(people[set]));
}

/**
 * What a key means: a pause, a turn or nothing. `lastMove` is the move that a turn would follow. It
 * is null if any turn may follow, and undefined for a snake that is out.
 */
export function steer(
  input: Input,
  keys: Bindings,
  context: Pick<ScreenContext, "seats" | "queued">,
  lastMove: (seat: Seat) => Direction | null | undefined,
): Intent<Direction> | null {
  const bound = actionOf(input, keys);
  if (bound === "pause") return { command: "pause" };
  const people = peopleAt(context);
  for (const [index, set] of KEY_SETS.entries()) {
    const action = DIRECTIONS.find((way) => way + set === bound);
    if (action === undefined) continue;
    const seat = people[index] ?? people[0];
    const last = lastMove(seat);
    if (last === undefined) return null;
    // Only a sideways move counts, so a held key never fills the queue, and nobody reverses.
    const turns = last === null || isUpright(action) !== isUpright(last);
    return turns && context.queued(seat).length < QUEUE_LENGTH ? { seat, action } : null;
  }
  return null;
}

function isUpright(direction: Direction): boolean {
  return direction === "up" || direction === "down";
}
