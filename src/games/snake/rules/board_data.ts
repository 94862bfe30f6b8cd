import {
  addApple,
  type Board,
  bodyOf,
  copyTwistFields,
  isOnBoard,
  type SnakeState,
  type Twists,
} from "./board.ts";
import {
  cellAt,
  cellNumbered,
  GOLDEN,
  type Grid,
  gridOf,
  numberOf,
  placeAt,
  POISON,
  type Shape,
  shapeOf,
} from "./grid.ts";
import type { Direction, TailRule } from "./types.ts";

/** A board as JSON. Nothing in it is secret. Each cell is the number y * width + x. */
export interface BoardData extends Shape {
  /** The tail rule. Default: `leaves`. */
  tail?: TailRule;
  /** `diedAt` is there only for a snake that has left the board. */
  snakes: { body: number[]; length: number; heading: Direction; diedAt?: number }[];
  apples: number[];
  twists?: Twists;
  stallAfter: number;
  stepLimit: number;
  people?: number[];
  step: number;
  lastMeal: number;
  outcome: Board["outcome"];
}

/** Returns the place of the cell that `BoardData` numbers `cell`. */
export function placeOfNumber(grid: Grid, cell: number): number {
  return placeAt(grid, cellNumbered(cell, grid.width));
}

/**
 * Boards share buffers of this many places, since a buffer each is slow to allocate and to free.
 */
const SLAB_PLACES = 2 ** 13;
let slab = new ArrayBuffer(0);
let slabUsed = 0;

function copyOf(ground: Int32Array): Int32Array {
  if (slabUsed + ground.byteLength > slab.byteLength) {
    slab = new ArrayBuffer(Math.max(SLAB_PLACES, ground.length) * ground.BYTES_PER_ELEMENT);
    slabUsed = 0;
  }
  const copy = new Int32Array(slab, slabUsed, ground.length);
  slabUsed += ground.byteLength;
  copy.set(ground);
  return copy;
}

export function buildBoard(data: BoardData): Board {
  const { tail: tailRule = "leaves", people = [], stallAfter, stepLimit, step, lastMeal, outcome } =
    data;
  const grid = gridOf(data);
  const cells = copyOf(grid.ground);
  const placeOf = (cell: number): number => placeOfNumber(grid, cell);
  const snakes = data.snakes.map(({ body, length, heading, diedAt = null }): SnakeState => {
    const places = diedAt === null ? body.map(placeOf) : [];
    places.forEach((place, back) => cells[place] = places[Math.max(0, back - 1)]);
    const head = placeOf(body[0]);
    const [tail, covered] = [places.at(-1) ?? head, places.length];
    return { head, tail, length, covered, heading, diedAt, target: head, lastTail: tail };
  });
  const board: Board = {
    grid,
    tailRule,
    cells,
    snakes,
    seats: seatsOf(data),
    twists: data.twists === undefined ? null : copyTwists(data.twists),
    apples: [],
    stallAfter,
    stepLimit,
    people,
    step,
    lastMeal,
    outcome,
  };
  for (const apple of data.apples) addApple(board, placeOf(apple));
  for (const cell of data.twists?.poison ?? []) cells[placeAt(grid, cell)] = POISON;
  if (data.twists?.golden) cells[placeAt(grid, data.twists.golden.cell)] = GOLDEN;
  return board;
}

export function seatsOf({ snakes, twists }: Pick<BoardData, "snakes" | "twists">): number {
  return snakes.length - (twists?.rival === undefined ? 0 : 1);
}

function copyTwists(twists: Twists): Twists {
  const { rival, meals, stepsSaved } = twists;
  return { ...copyTwistFields(twists), ...(rival && { rival: { ...rival } }), meals, stepsSaved };
}

export function boardDataOf(board: Board): BoardData {
  const { grid, tailRule, people, stallAfter, stepLimit, step, lastMeal } = board;
  const numberAt = (place: number): number => numberOf(cellAt(grid, place), grid.width);
  const snakes = board.snakes.map((snake) => ({
    body: bodyOf(board, snake).map(numberAt),
    length: snake.length,
    heading: snake.heading,
    ...(!isOnBoard(snake) && { diedAt: snake.diedAt! }),
  }));
  const apples = board.apples.map(numberAt);
  const outcome = board.outcome && { ...board.outcome };
  const rules = {
    ...shapeOf(grid),
    ...(tailRule !== "leaves" && { tail: tailRule }),
    ...(people.length > 0 && { people: [...people] }),
    ...(board.twists && { twists: copyTwists(board.twists) }),
  };
  return Object.assign(rules, { snakes, apples, stallAfter, stepLimit, step, lastMeal, outcome });
}
