import type { Cell, Direction } from "./types.ts";

/** Clockwise, so that a heading and its reverse differ by 2. */
export const HEADINGS: readonly Direction[] = ["up", "right", "down", "left"];
export const START_LENGTH = 3;

/** A step that no game reaches. */
export const NEVER = 2 ** 30 - 1;

export const FREE = 0;
export const APPLE = 1;
export const WALL = 2;
/** A cell under the snake of seat n holds `BODY + n`. */
export const BODY = 3;

export const ENDS = ["wall", "body", "rival", "full", "stalled", "limit"] as const;
export type End = typeof ENDS[number];

/** A snake as a ring buffer of places, so that a step costs the same at any length. */
export interface Serpent {
  readonly ring: Int32Array;
  /** The ring's length is a power of two, and this is one less. */
  readonly mask: number;
  readonly mark: number;
  /** Where in the ring the head is. The body lies at the indices before it. */
  front: number;
  head: number;
  /** How many cells it covers. */
  size: number;
  length: number;
  heading: Direction;
  /** What a step along its heading adds to a place. */
  offset: number;
  death: End | null;
}

/** A place is an index in `cells`, which has a rim of walls so that no move needs a bounds check. */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** What a move adds to a place, by heading. */
  readonly offsets: Int32Array;
  readonly cells: Uint8Array;
  readonly snakes: readonly Serpent[];
  readonly first: Serpent;
  readonly second: Serpent | null;
  readonly apples: number[];
  /** Steps without an apple that end the game; 0 for no end. */
  readonly stallAfter: number;
  /** Steps that end the game; 0 for no end. */
  readonly stepLimit: number;
  step: number;
  lastMeal: number;
  /** The game cannot end before this step. */
  judgeAt: number;
  outcome: { winner: number | null; end: End } | null;
}

/** A board as JSON. Nothing in it is secret. Each cell is the number y * width + x. */
export interface Layout {
  width: number;
  height: number;
  snakes: { body: number[]; length: number; heading: Direction }[];
  apples: number[];
  stallAfter: number;
  stepLimit: number;
  step: number;
  lastMeal: number;
  outcome: Board["outcome"];
}

export function headingOf(direction: Direction): number {
  return direction === "up" ? 0 : direction === "right" ? 1 : direction === "down" ? 2 : 3;
}

export function isDirection(value: unknown): value is Direction {
  return value === "up" || value === "right" || value === "down" || value === "left";
}

export function isReverse(direction: Direction, other: Direction): boolean {
  return (headingOf(direction) ^ headingOf(other)) === 2;
}

export function placeAt(stride: number, x: number, y: number): number {
  return (y + 1) * stride + x + 1;
}

export function cellAt(stride: number, place: number): Cell {
  return { x: place % stride - 1, y: Math.floor(place / stride) - 1 };
}

/** The place of the cell `back` cells behind the head. */
export function bodyPlace(snake: Serpent, back: number): number {
  return snake.ring[(snake.front - back) & snake.mask];
}

export function buildBoard(layout: Layout): Board {
  const { width, height } = layout;
  const stride = width + 2;
  const offsets = Int32Array.of(-stride, 1, stride, -1);
  const place = (cell: number): number => placeAt(stride, cell % width, Math.floor(cell / width));
  const cells = new Uint8Array(stride * (height + 2)).fill(WALL);
  for (let y = 0; y < height; y++) {
    cells.fill(FREE, placeAt(stride, 0, y), placeAt(stride, width, y));
  }
  const apples = layout.apples.map(place);
  for (const apple of apples) cells[apple] = APPLE;
  const snakes = layout.snakes.map(({ body, length, heading }, seat): Serpent => {
    const ring = new Int32Array(2 ** Math.ceil(Math.log2(width * height)));
    const front = body.length - 1;
    body.forEach((cell, back) => cells[ring[front - back] = place(cell)] = BODY + seat);
    return {
      ring,
      mask: ring.length - 1,
      mark: BODY + seat,
      front,
      head: ring[front],
      size: body.length,
      length,
      heading: HEADINGS[headingOf(heading)],
      offset: offsets[headingOf(heading)],
      death: null,
    };
  });
  return {
    width,
    height,
    stride,
    offsets,
    cells,
    snakes,
    first: snakes[0],
    second: snakes[1] ?? null,
    apples,
    stallAfter: layout.stallAfter,
    stepLimit: layout.stepLimit,
    step: layout.step,
    lastMeal: layout.lastMeal,
    judgeAt: 0,
    outcome: layout.outcome,
  };
}

export function layoutOf(board: Board): Layout {
  const { width, height, stride, stallAfter, stepLimit, step, lastMeal } = board;
  const number = (place: number): number => {
    const { x, y } = cellAt(stride, place);
    return y * width + x;
  };
  const snakes = board.snakes.map((snake) => ({
    body: Array.from({ length: snake.size }, (_, back) => number(bodyPlace(snake, back))),
    length: snake.length,
    heading: snake.heading,
  }));
  const apples = board.apples.map(number);
  const outcome = board.outcome && { ...board.outcome };
  return { width, height, snakes, apples, stallAfter, stepLimit, step, lastMeal, outcome };
}

export function addApple(board: Board, place: number): void {
  board.cells[place] = APPLE;
  board.apples.push(place);
}

/** How many cells no snake covers. */
export function uncovered(board: Board): number {
  return board.snakes.reduce((left, snake) => left - snake.size, board.width * board.height);
}
