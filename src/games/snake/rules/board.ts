import type { Cell, Direction } from "./types.ts";

/** Clockwise, so that a heading and its reverse differ by 2. */
export const HEADINGS: readonly Direction[] = ["up", "right", "down", "left"];
export const START_LENGTH = 3;

/** A step that no game reaches. */
export const NEVER = 2 ** 30 - 1;

export const FREE = 0;
export const APPLE = 1;
export const WALL = 2;

export const ENDS = ["wall", "body", "rival", "full", "stalled", "limit"] as const;
export type End = typeof ENDS[number];

/** A snake's two ends. The board links the cells between, so a step costs the same at any length. */
export interface SnakeState {
  head: number;
  tail: number;
  length: number;
  /** How many steps its tail has yet to stay put: its length, less the cells that it covers. */
  slack: number;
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
  /** `FREE`, `APPLE` or `WALL`; or under a snake, the next place toward its head, which holds its own. */
  readonly cells: Int32Array;
  readonly snakes: readonly SnakeState[];
  readonly first: SnakeState;
  readonly second: SnakeState | null;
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

/** The places that `snake` covers, head first. */
export function bodyOf({ cells }: Board, { head, tail }: SnakeState): number[] {
  const places = [tail];
  for (let place = tail; place !== head;) places.push(place = cells[place]);
  return places.reverse();
}

export function buildBoard(layout: Layout): Board {
  const { width, height } = layout;
  const stride = width + 2;
  const offsets = Int32Array.of(-stride, 1, stride, -1);
  const place = (cell: number): number => placeAt(stride, cell % width, Math.floor(cell / width));
  const cells = new Int32Array(stride * (height + 2)).fill(WALL);
  for (let y = 0; y < height; y++) {
    cells.fill(FREE, placeAt(stride, 0, y), placeAt(stride, width, y));
  }
  const apples = layout.apples.map(place);
  for (const apple of apples) cells[apple] = APPLE;
  const snakes = layout.snakes.map(({ body, length, heading }): SnakeState => {
    const places = body.map(place);
    places.forEach((at, back) => cells[at] = places[Math.max(0, back - 1)]);
    return {
      head: places[0],
      tail: places[places.length - 1],
      length,
      slack: length - body.length,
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
    body: bodyOf(board, snake).map(number),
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
  const area = board.width * board.height;
  return board.snakes.reduce((left, { length, slack }) => left - length + slack, area);
}
