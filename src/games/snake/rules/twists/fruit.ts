/** The twists that lie on the floor: a golden apple that does not wait, and poison. */

import type { Random } from "../../../../core/random.ts";
import { type Board, isOnBoard, seatedSnakes, setLength, START_LENGTH } from "../board.ts";
import { cellAt, FREE, GOLDEN, placeAt, POISON, ringOf, WALL } from "../grid.ts";
import type { Cell, SnakeEvent } from "../types.ts";

const GOLDEN_WORTH = 3;
const POISON_COST = 2;
const MEALS_PER_GOLDEN = 3;
/** A golden apple waits for this share of the board's width and height together, in steps. */
const GOLDEN_LIFETIME = 0.7;
/** Poison stops spreading once it has one of every so many cells. */
const CELLS_PER_POISON = 18;
/** Nothing is dropped this near to a head, where it could not be avoided. */
const HEAD_ROOM = 3;
const MOST_TRIES = 20;

/** Feeds each snake whose head has come onto a golden apple or onto poison. */
export function eatFruit(board: Board, events: SnakeEvent[]): void {
  const { grid } = board;
  const twists = board.twists!;
  seatedSnakes(board).forEach((snake, seat) => {
    const isAtHead = (cell: Cell): boolean =>
      snake.diedAt === null && placeAt(grid, cell) === snake.head;
    const cell = cellAt(grid, snake.head);
    if (twists.golden && isAtHead(twists.golden.cell)) {
      twists.golden = null;
      setLength(board, snake, Math.min(snake.length + GOLDEN_WORTH, grid.width * grid.height));
      events.push({ type: "golden", seat, cell });
    } else if (twists.poison?.some(isAtHead)) {
      twists.poison = twists.poison.filter((other) => !isAtHead(other));
      setLength(board, snake, Math.max(START_LENGTH, snake.length - POISON_COST));
      events.push({ type: "poisoned", seat, cell });
    }
  });
}

export function expireGolden(board: Board): void {
  if (board.step >= (board.twists!.golden?.until ?? Infinity)) removeGolden(board);
}

export function removeGolden({ grid, cells, twists }: Board): void {
  if (!twists?.golden) return;
  cells[placeAt(grid, twists.golden.cell)] = FREE;
  twists.golden = null;
}

/** Takes all fruit away, to make room for an apple on a board that is nearly full. */
export function clearFruit(board: Board): void {
  const { grid, cells, twists } = board;
  removeGolden(board);
  for (const cell of twists?.poison?.splice(0) ?? []) cells[placeAt(grid, cell)] = FREE;
}

export function fruitCount({ twists }: Board): number {
  return twists === null ? 0 : (twists.golden ? 1 : 0) + (twists.poison?.length ?? 0);
}

/** Drops what a meal brings: more poison each time, and now and then a golden apple. */
export function dropFruit(board: Board, random: Random): void {
  const { grid, step } = board;
  const twists = board.twists!;
  if (twists.exit?.isOpen) return;
  twists.meals++;
  if (twists.golden === null && twists.meals % MEALS_PER_GOLDEN === 0) {
    const cell = drop(board, GOLDEN, random);
    const until = step + Math.ceil(GOLDEN_LIFETIME * (grid.width + grid.height));
    twists.golden = cell && { cell, until };
  }
  if (twists.poison !== undefined && twists.poison.length < grid.area / CELLS_PER_POISON) {
    const cell = drop(board, POISON, random);
    if (cell !== null) twists.poison.push(cell);
  }
}

/** Puts `fruit` on a random free cell. Returns null if a few tries find none. */
function drop(board: Board, fruit: number, random: Random): Cell | null {
  const { grid, cells, snakes } = board;
  const heads = snakes.filter(isOnBoard).map(({ head }) => cellAt(grid, head));
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const cell = { x: random.below(grid.width), y: random.below(grid.height) };
    const isNear = ({ x, y }: Cell): boolean =>
      Math.abs(x - cell.x) + Math.abs(y - cell.y) <= HEAD_ROOM;
    if (cells[placeAt(grid, cell)] !== FREE || heads.some(isNear)) continue;
    // Poison that touched a wall or other poison could close a passage.
    const touchesObstacle = ringOf(grid, cell).some((at) =>
      cells[at] === WALL || cells[at] === POISON
    );
    if (fruit === POISON && touchesObstacle) continue;
    cells[placeAt(grid, cell)] = fruit;
    return cell;
  }
  return null;
}
