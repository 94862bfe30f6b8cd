import { APPLE, FREE, type Grid, placeAt, WALL, withWalls } from "./grid.ts";
import type { Cell, Direction, TailRule, TwistFields } from "./types.ts";

export const START_LENGTH = 3;
export const MAX_SNAKES = 8;

export const ENDS = [
  "wall",
  "body",
  "rival",
  "full",
  "stalled",
  "limit",
  "fault",
  "cleared",
] as const;
export type End = typeof ENDS[number];

/**
 * A snake's two ends. The board links the cells between them, so a step costs the same at any
 * length.
 */
export interface SnakeState {
  head: number;
  tail: number;
  length: number;
  /** How many cells the snake covers. Its tail stays put while that is less than its length. */
  covered: number;
  heading: Direction;
  /** The step at which the snake died, or null while it lives. */
  diedAt: number | null;
  /** During a step, these hold the place that the head moves to, and the tail's former place. */
  target: number;
  lastTail: number;
}

/** The state of a game's twists, as JSON. Portals are part of the grid. */
export interface Twists extends TwistFields {
  /** The rival that the rules steer ignores apples until this step. */
  rival?: { restsUntil: number };
  /** In how many steps an apple has been eaten. */
  meals: number;
  /** How much time speeding up has saved, in steps at the first speed. */
  stepsSaved: number;
}

export interface Board {
  grid: Grid;
  readonly tailRule: TailRule;
  /**
   * Each place holds `FREE`, a fruit or `WALL`. Under a snake it holds the next place toward the
   * head, which is always greater than `WALL`.
   */
  readonly cells: Int32Array;
  /** The snakes by seat, and after them the rival that the rules steer, if there is one. */
  readonly snakes: readonly SnakeState[];
  readonly seats: number;
  /** Null in a game without twists. */
  readonly twists: Twists | null;
  readonly apples: number[];
  /** The game ends after this many steps without an apple. 0 means that it does not. */
  readonly stallAfter: number;
  /** The game ends at this step. 0 means that there is no limit. */
  readonly stepLimit: number;
  /** The seats of the people in a party. Neither limit applies while one of them lives. */
  readonly people: readonly number[];
  step: number;
  lastMeal: number;
  outcome: { winner: number | null; end: End } | null;
}

/** Whether there are three seats or more. If so, a dead snake leaves and the others play on. */
export function isParty({ seats }: { seats: number }): boolean {
  return seats > 2;
}

export function isBrawl({ twists }: Pick<Board, "twists">): boolean {
  return twists?.brawl !== undefined;
}

/** Returns the snakes that players steer, without the rival that the rules steer. */
export function seatedSnakes({ snakes, seats }: Board): readonly SnakeState[] {
  return snakes.length === seats ? snakes : snakes.slice(0, seats);
}

export function hasLivingPerson({ people, snakes }: Board): boolean {
  return people.length > 0 && people.some((seat) => snakes[seat].diedAt === null);
}

export function scoreOf({ length }: SnakeState): number {
  return length - START_LENGTH;
}

export function isOnBoard({ covered }: SnakeState): boolean {
  return covered > 0;
}

/** Returns the places that `snake` covers, head first. One that has left has only its head. */
export function bodyOf({ cells }: Board, { head, tail }: SnakeState): number[] {
  const places = [tail];
  for (let place = tail; place !== head;) places.push(place = cells[place]);
  return places.reverse();
}

export function addApple(board: Board, place: number): void {
  board.cells[place] = APPLE;
  board.apples.push(place);
}

/** Gives `snake` a length. One that is too long loses its tail at once. */
export function setLength({ cells }: Board, snake: SnakeState, length: number): void {
  for (snake.length = length; snake.covered > length; snake.covered--) {
    const { tail } = snake;
    snake.tail = cells[tail];
    cells[tail] = FREE;
  }
}

/** Takes `snake` off the board. */
export function liftSnake(board: Board, snake: SnakeState): void {
  for (const place of bodyOf(board, snake)) board.cells[place] = FREE;
  snake.tail = snake.head;
  snake.covered = 0;
}

/** Builds or removes walls on cells that no snake covers. */
export function setWalls(board: Board, cells: readonly Cell[], isWall: boolean): void {
  board.grid = withWalls(board.grid, cells, isWall);
  for (const cell of cells) board.cells[placeAt(board.grid, cell)] = isWall ? WALL : FREE;
}

/** Returns a copy of the twists that `fields` has, which shares nothing with it. */
export function copyTwistFields(fields: TwistFields): TwistFields {
  const { golden, poison, sprouts, exit, pace, brawl } = fields;
  const copy = ({ x, y }: Cell): Cell => ({ x, y });
  return {
    ...(golden !== undefined && { golden: golden && { ...golden, cell: copy(golden.cell) } }),
    ...(poison && { poison: poison.map(copy) }),
    ...(sprouts && { sprouts: sprouts.map(copy) }),
    ...(exit && { exit: { ...exit, cell: copy(exit.cell) } }),
    ...(pace !== undefined && { pace }),
    ...(brawl && { brawl: { ...brawl } }),
  };
}

/** Returns how many cells no snake covers. */
export function uncovered({ grid, snakes }: Board): number {
  return snakes.reduce((left, { covered }) => left - covered, grid.area);
}
