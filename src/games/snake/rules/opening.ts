import type { SeatKind } from "../../../engine/rules.ts";
import { START_LENGTH } from "./board.ts";
import type { Layout } from "./layout.ts";
import type { BoardSize, Options } from "./options.ts";
import type { Direction } from "./types.ts";

const DUEL_STEP_LIMIT = 5000;

type Start = [x: number, y: number, heading: Direction];

/** The board before the first apples are placed. */
export function openingLayout(options: Options, seats: readonly SeatKind[]): Layout {
  const alone = seats.length === 1;
  const { width, height } = alone ? options.size : options.dualSize;
  const starts: Start[] = alone ? [[width >> 1, height >> 1, "up"]] : rimStarts(options.dualSize);
  const botsAlone = seats.every((seat) => seat === "bot");
  return {
    width,
    height,
    snakes: starts.slice(0, seats.length)
      .map(([x, y, heading]) => ({ body: [y * width + x], length: START_LENGTH, heading })),
    apples: [],
    stallAfter: botsAlone ? 2 * width * height : 0,
    stepLimit: botsAlone ? options.steps ?? (alone ? 0 : DUEL_STEP_LIMIT) : 0,
    step: 0,
    lastMeal: 0,
    outcome: null,
  };
}

/** The corners, then the middles of the sides, in opposite pairs. */
function rimStarts({ width, height }: BoardSize): Start[] {
  const [right, bottom, x, y] = [width - 1, height - 1, width >> 1, height >> 1];
  return [
    [0, 0, "down"],
    [right, bottom, "up"],
    [right, 0, "left"],
    [0, bottom, "right"],
    [x, 0, "down"],
    [right - x, bottom, "up"],
    [right, y, "left"],
    [0, bottom - y, "right"],
  ];
}
