import { APPLE, type Grid } from "./grid.ts";
import type { Direction, TailRule } from "./types.ts";

export const START_LENGTH = 3;
export const MAX_SNAKES = 8;

export const ENDS = ["wall", "body", "rival", "full", "stalled", "limit", "fault"] as const;
export type End = typeof ENDS[number];

/** A snake's two ends. The board links the cells between, so a step costs the same at any length. */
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

export interface Board {
  readonly grid: Grid;
  readonly tailRule: TailRule;
  /** Each place holds `FREE`, `APPLE` or `WALL`, or under a snake the next place toward its head. */
  readonly cells: Int32Array;
  /** The snakes, by seat. */
  readonly snakes: readonly SnakeState[];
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

/** Whether there are three snakes or more. If so, a dead one leaves and the others play on. */
export function isParty({ snakes }: { snakes: readonly unknown[] }): boolean {
  return snakes.length > 2;
}

export function hasLivingPerson({ people, snakes }: Board): boolean {
  return people.length > 0 && people.some((seat) => snakes[seat].diedAt === null);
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

/** Returns how many cells no snake covers. */
export function uncovered({ grid, snakes }: Board): number {
  return snakes.reduce((left, { covered }) => left - covered, grid.area);
}
