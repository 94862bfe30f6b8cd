import type { Random } from "../../../core/random.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { SeatKind } from "../../../engine/rules.ts";
import type { Stage } from "../journey/stage.ts";
import { isParty, START_LENGTH } from "./board.ts";
import { numberOf, type Shape } from "./grid.ts";
import type { BoardData } from "./board_data.ts";
import { type Level, reachableRows, whyUnplayable } from "./level.ts";
import type { BoardSize, Options } from "./options.ts";
import type { Direction } from "./types.ts";

const STEP_LIMIT_WITH_RIVALS = 5000;
/** How far from the sides a brawl's snakes start. */
const BRAWL_INSET = 4;

type Start = [x: number, y: number, heading: Direction];

interface Opening extends Shape {
  starts: Start[];
}

/** Returns the board as it is before the first apples are placed. */
export function openingBoard(
  options: Options,
  seats: readonly SeatKind[],
  random: Random,
): BoardData {
  const alone = seats.length === 1;
  const wraps = options.edges === "wrap";
  const { width, height, walls, starts } = options.brawl
    ? brawlBoard(seats.length, random)
    : options.stage !== null
    ? stageBoard(options.stage, alone)
    : options.level === null
    ? emptyBoard(options, alone)
    : levelBoard(options.level, wraps, seats.length);
  const people = [...seats.keys()].filter((seat) => seats[seat] === "person");
  // Only in a party can the bots play on without the people.
  const hasLimits = people.length === 0 || isParty({ seats: seats.length });
  return {
    width,
    height,
    walls,
    wraps,
    tail: options.tail,
    snakes: starts.slice(0, seats.length)
      .map(([x, y, heading]) => ({
        body: [numberOf({ x, y }, width)],
        length: START_LENGTH,
        heading,
      })),
    apples: [],
    stallAfter: hasLimits ? 2 * width * height : 0,
    stepLimit: hasLimits ? options.steps ?? (alone ? 0 : STEP_LIMIT_WITH_RIVALS) : 0,
    people: hasLimits ? people : [],
    step: 0,
    lastMeal: 0,
    outcome: null,
  };
}

function emptyBoard({ size, dualSize }: Options, alone: boolean): Opening {
  if (alone) return { ...size, starts: [[size.width >> 1, size.height >> 1, "up"]] };
  return { ...dualSize, starts: rimStarts(dualSize) };
}

function stageBoard({ width, height, walls, start }: Stage, alone: boolean): Opening {
  if (!alone) throw new Refusal("a stage is played alone; set stage=none to play with others");
  return { width, height, walls, starts: [[start.x, start.y, "right"]] };
}

/** The largest board still has two columns a cell in a window of 80x24. */
export function brawlSize(seats: number): BoardSize {
  return { width: 22 + 2 * seats, height: seats < 4 ? 18 : 20 };
}

/**
 * Each snake starts on a row of its own, from the left and the right in turn, so that it has a long
 * clear run. The rows are dealt at random, since the middle ones are better.
 */
function brawlBoard(seats: number, random: Random): Opening {
  if (seats < 2) throw new Refusal("a brawl needs 2 to 8 snakes; set brawl=off to play alone");
  const { width, height } = brawlSize(seats);
  const starts = Array.from({ length: seats }, (_, index): Start => {
    const y = Math.round((index + 1) * (height + 1) / (seats + 1)) - 1;
    return index % 2 === 0 ? [BRAWL_INSET, y, "right"] : [width - 1 - BRAWL_INSET, y, "left"];
  });
  return { width, height, starts: random.shuffle(starts) };
}

function levelBoard(level: Level, wraps: boolean, seats: number): Opening {
  const { width, height, source, starts } = level;
  const walls = reachableRows(level, wraps);
  const problem = whyUnplayable(level, walls, seats);
  if (problem !== null) throw new Refusal(`${source}: ${problem}`);
  return { width, height, walls, starts: starts.map(({ x, y }) => [x, y, "right"]) };
}

/**
 * Returns the starts on an empty board, in opposite pairs: the corners, then the sides' middles.
 */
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
