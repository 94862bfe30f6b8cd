import { addApple, type Board, bodyOf, isParty, type SnakeState } from "./board.ts";
import { cellAt, type Grid, gridOf, placeAt, type Shape, shapeOf } from "./grid.ts";
import type { Direction, TailRule } from "./types.ts";

/** A board as JSON. Nothing in it is secret. Each cell is the number y * width + x. */
export interface BoardData extends Shape {
  /** The tail rule. Default: `leaves`. */
  tail?: TailRule;
  /** `diedAt` is there only for a snake that has left a party's board. */
  snakes: { body: number[]; length: number; heading: Direction; diedAt?: number }[];
  apples: number[];
  stallAfter: number;
  stepLimit: number;
  people?: number[];
  step: number;
  lastMeal: number;
  outcome: Board["outcome"];
}

/** Returns the place of the cell that `BoardData` numbers `cell`. */
export function placeOfNumber(grid: Grid, cell: number): number {
  return placeAt(grid, { x: cell % grid.width, y: Math.floor(cell / grid.width) });
}

export function buildBoard(data: BoardData): Board {
  const { tail: tailRule = "leaves", people = [], stallAfter, stepLimit, step, lastMeal, outcome } =
    data;
  const grid = gridOf(data);
  const cells = grid.ground.slice();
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
    apples: [],
    stallAfter,
    stepLimit,
    people,
    step,
    lastMeal,
    outcome,
  };
  for (const apple of data.apples) addApple(board, placeOf(apple));
  return board;
}

export function boardDataOf(board: Board): BoardData {
  const { grid, tailRule, people, stallAfter, stepLimit, step, lastMeal } = board;
  const numberOf = (place: number): number => {
    const { x, y } = cellAt(grid, place);
    return y * grid.width + x;
  };
  const snakes = board.snakes.map((snake) => ({
    body: bodyOf(board, snake).map(numberOf),
    length: snake.length,
    heading: snake.heading,
    ...(isParty(board) && snake.diedAt !== null && { diedAt: snake.diedAt }),
  }));
  const apples = board.apples.map(numberOf);
  const outcome = board.outcome && { ...board.outcome };
  const rules = {
    ...shapeOf(grid),
    ...(tailRule !== "leaves" && { tail: tailRule }),
    ...(people.length > 0 && { people: [...people] }),
  };
  return Object.assign(rules, { snakes, apples, stallAfter, stepLimit, step, lastMeal, outcome });
}
