/** The phases of a brawl: snakes grow fast, the dead turn into apples, and the walls close in. */

import {
  addApple,
  type Board,
  hasLivingPerson,
  isOnBoard,
  setWalls,
  START_LENGTH,
} from "../board.ts";
import { APPLE, FREE, placeAt } from "../grid.ts";
import type { Brawl, Cell, Position, SnakeEvent } from "../types.ts";

const APPLE_WORTH = 3;
const STEPS_PER_GROWTH = 5;
/** A dead snake leaves an apple on one of every so many of its cells. */
const CELLS_PER_APPLE = 4;
/** With these, the largest board is shut by step 275, which is under a minute at any speed. */
const CLOSING_STEPS = { first: 50, usual: 25, withoutPeople: 5 };
/** The ring that closes next is shown, and avoided by `shortestPath`, for this many steps. */
const WARNING_STEPS = 15;
export const DASH = { cells: 3, cost: 2 };

export const OPENING_BRAWL: Brawl = { margin: 0, closesAt: CLOSING_STEPS.first };

export function canDash({ length }: { length: number }): boolean {
  return length - DASH.cost >= START_LENGTH;
}

export function growFast({ twists, snakes, step }: Board, events: SnakeEvent[]): void {
  if (twists!.brawl === undefined) return;
  for (const event of events) {
    if (event.type === "ate") snakes[event.seat].length += APPLE_WORTH - 1;
  }
  if (step % STEPS_PER_GROWTH !== 0) return;
  for (const snake of snakes.filter(isOnBoard)) snake.length++;
}

export function dropRemains(board: Board, events: SnakeEvent[]): void {
  if (board.twists!.brawl === undefined) return;
  const remains = events.filter((event) => event.type === "died")
    .flatMap(({ body }) => body.filter((_, back) => back % CELLS_PER_APPLE === 0));
  for (const place of remains.map((cell) => placeAt(board.grid, cell))) {
    if (board.cells[place] === FREE) addApple(board, place);
  }
}

/** Widens the margin when that is due. A cell under a snake becomes wall only once it is left. */
export function closeWalls(board: Board, events: SnakeEvent[]): void {
  const { grid, cells, apples, people, step } = board;
  const { brawl } = board.twists!;
  if (brawl === undefined) return;
  if (step >= brawl.closesAt) {
    events.push({ type: "closed", cell: { x: brawl.margin, y: brawl.margin } });
    brawl.margin++;
    brawl.closesAt = step + CLOSING_STEPS.usual;
  }
  if (people.length > 0 && !hasLivingPerson(board)) {
    brawl.closesAt = Math.min(brawl.closesAt, step + CLOSING_STEPS.withoutPeople);
  }
  const open = cellsBetween(grid, 0, brawl.margin)
    .filter((cell) => [FREE, APPLE].includes(cells[placeAt(grid, cell)]));
  if (open.length === 0) return;
  setWalls(board, open, true);
  apples.splice(0, apples.length, ...apples.filter((place) => cells[place] === APPLE));
}

/** Returns the ring of cells that is about to close, or none while there is no warning. */
export function closingCells(
  position: Pick<Position, "width" | "height" | "step" | "brawl">,
): Cell[] {
  const { brawl, step } = position;
  if (brawl === undefined || brawl.closesAt - step > WARNING_STEPS) return [];
  return cellsBetween(position, brawl.margin, brawl.margin + 1);
}

/** Returns the cells that lie at least `from` cells inside the board's edge, and less than `to`. */
export function cellsBetween(
  { width, height }: Pick<Position, "width" | "height">,
  from: number,
  to: number,
): Cell[] {
  const cells: Cell[] = [];
  for (let y = from; y < height - from; y++) {
    for (let x = from; x < width - from; x++) {
      if (Math.min(x, y, width - 1 - x, height - 1 - y) < to) cells.push({ x, y });
    }
  }
  return cells;
}
