import { addApple, type Board, bodyOf, isParty, type SnakeState } from "./board.ts";
import { cellAt, gridOf, placeAt } from "./grid.ts";
import type { Direction } from "./types.ts";

/** A board as JSON. Nothing in it is secret. Each cell is the number y * width + x. */
export interface Layout {
  width: number;
  height: number;
  /** `diedAt` is there only for a snake that has left a party's board. */
  snakes: { body: number[]; length: number; heading: Direction; diedAt?: number }[];
  apples: number[];
  stallAfter: number;
  stepLimit: number;
  step: number;
  lastMeal: number;
  outcome: Board["outcome"];
}

export function buildBoard(layout: Layout): Board {
  const { width, height, stallAfter, stepLimit, step, lastMeal, outcome } = layout;
  const grid = gridOf(width, height);
  const cells = grid.ground.slice();
  const placeOf = (cell: number): number =>
    placeAt(grid, { x: cell % width, y: Math.floor(cell / width) });
  const snakes = layout.snakes.map(({ body, length, heading, diedAt = null }): SnakeState => {
    const places = diedAt === null ? body.map(placeOf) : [];
    places.forEach((place, back) => cells[place] = places[Math.max(0, back - 1)]);
    const head = placeOf(body[0]);
    const [tail, covered] = [places.at(-1) ?? head, places.length];
    return { head, tail, length, covered, heading, diedAt, target: head, lastTail: tail };
  });
  const board = { grid, cells, snakes, apples: [], stallAfter, stepLimit, step, lastMeal, outcome };
  for (const apple of layout.apples) addApple(board, placeOf(apple));
  return board;
}

export function layoutOf(board: Board): Layout {
  const { grid, stallAfter, stepLimit, step, lastMeal } = board;
  const { width, height } = grid;
  const numberOf = (place: number): number => {
    const { x, y } = cellAt(grid, place);
    return y * width + x;
  };
  const snakes = board.snakes.map((snake) => ({
    body: bodyOf(board, snake).map(numberOf),
    length: snake.length,
    heading: snake.heading,
    ...(isParty(board) && snake.diedAt !== null && { diedAt: snake.diedAt }),
  }));
  const apples = board.apples.map(numberOf);
  const outcome = board.outcome && { ...board.outcome };
  return { width, height, snakes, apples, stallAfter, stepLimit, step, lastMeal, outcome };
}
