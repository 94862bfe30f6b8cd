/**
 * The twist of a rival that holds no seat: the rules steer it, and it steals apples. It never
 * crashes. Once it is cornered it leaves the board, and comes back later.
 */

import {
  type Board,
  isOnBoard,
  liftSnake,
  seatedSnakes,
  setLength,
  type SnakeState,
} from "../board.ts";
import { HEADINGS, isReverse } from "../directions.ts";
import { APPLE, cellAt, FREE, neighbour, touches } from "../grid.ts";
import type { SnakeEvent } from "../types.ts";
import { farthestOf, stepsFrom } from "../distances.ts";

export const RIVAL_LENGTH = 5;
/** For how many steps the rival ignores apples after it has come, or has eaten. */
const REST_STEPS = 14;
const AWAY_STEPS = 40;
/** The rival keeps this far from every head if it can, so that a person has time to avoid it. */
const DISTANCE_KEPT = 3;

/** Turns the rival toward an apple. It enters no cell that is taken, or that a head could enter. */
export function steerRival(board: Board, events: SnakeEvent[]): void {
  const { grid, cells, step } = board;
  const { rival, exit } = board.twists!;
  const snake = board.snakes[board.seats];
  if (rival === undefined || !isOnBoard(snake)) return;
  const heads = headsOf(board);
  const isHungry = step >= rival.restsUntil && !exit?.isOpen;
  const [toApple, toHead] = [stepsFrom(board, board.apples), stepsFrom(board, heads)];
  const moves = HEADINGS
    .map((heading, way) => ({ heading, place: neighbour(grid, snake.head, way) }))
    .filter(({ heading, place }) =>
      !isReverse(heading, snake.heading) && !heads.some((head) => touches(grid, head, place)) &&
      (cells[place] === FREE || (cells[place] === APPLE && !exit?.isOpen))
    );
  const costOf = ({ heading, place }: typeof moves[number]): number =>
    (toHead[place] < DISTANCE_KEPT ? 2 * cells.length : 0) + (heading === snake.heading ? 0 : 0.5) +
    (isHungry ? toApple[place] : -Math.min(toApple[place], 2 * DISTANCE_KEPT));
  const [move] = moves.sort((a, b) => costOf(a) - costOf(b));
  if (move !== undefined) {
    snake.heading = move.heading;
    return;
  }
  events.push({ type: "cornered", cell: cellAt(grid, snake.head) });
  liftSnake(board, snake);
  snake.diedAt = step;
}

/** Keeps the rival at its length after a meal, which counts as a theft. */
export function feedRival(board: Board, events: SnakeEvent[]): void {
  const meal = events.findIndex((event) => event.type === "ate" && event.seat === board.seats);
  if (meal < 0) return;
  events[meal] = { type: "stolen", cell: events[meal].cell };
  setLength(board, board.snakes[board.seats], RIVAL_LENGTH);
  board.twists!.rival!.restsUntil = board.step + REST_STEPS;
}

export function returnRival(board: Board): void {
  const diedAt = board.snakes[board.seats]?.diedAt ?? Infinity;
  if (board.step >= diedAt + AWAY_STEPS) placeRival(board);
}

/** Puts the rival on the free cell that is farthest from every head, if there is one. */
export function placeRival(board: Board): void {
  const place = farthestOf(board, headsOf(board));
  if (place === null) return;
  const ends = { head: place, tail: place, target: place, lastTail: place };
  const arrived: Partial<SnakeState> = { ...ends, covered: 1, diedAt: null };
  Object.assign(board.snakes[board.seats], arrived);
  board.cells[place] = place;
  board.twists!.rival!.restsUntil = board.step + REST_STEPS;
}

function headsOf(board: Board): number[] {
  return seatedSnakes(board).filter(isOnBoard).map(({ head }) => head);
}
