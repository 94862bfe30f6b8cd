import type { Seat } from "../../../engine/outcome.ts";
import {
  type Board,
  bodyOf,
  copyTwistFields,
  hasLivingPerson,
  isOnBoard,
  type SnakeState,
} from "./board.ts";
import { cellAt } from "./grid.ts";
import type { Cell, Snake, SnakeView } from "./types.ts";

/** Returns a seat's view. It shares only the frozen lists of walls and portals with `board`. */
export function viewOf(board: Board, seat: Seat): SnakeView {
  const cellOf = (place: number): Cell => cellAt(board.grid, place);
  return buildView(board, seat, cellOf, (snake) => ({
    head: cellOf(snake.head),
    heading: snake.heading,
    length: snake.length,
    body: bodyOf(board, snake).map(cellOf),
  }));
}

/** Builds a view, with `cellOf` and `snakeOf` making its cells and snakes. */
export function buildView(
  board: Board,
  seat: Seat,
  cellOf: (place: number) => Cell,
  snakeOf: (snake: SnakeState, seat: Seat) => Snake,
): SnakeView {
  const { grid: { width, height, walls, wraps }, tailRule, step, apples, snakes } = board;
  const rivals: Snake[] = [];
  for (let other = 0; other < snakes.length; other++) {
    if (other !== seat && isOnBoard(snakes[other])) rivals.push(snakeOf(snakes[other], other));
  }
  const view: SnakeView = {
    width,
    height,
    step,
    apples: apples.map(cellOf) as SnakeView["apples"],
    me: snakeOf(snakes[seat], seat),
    rivals,
    // A bot that was written before there were walls may write on all that it is shown.
    walls: walls.length > 0 ? walls : [],
    wraps,
    tail: tailRule,
    stepLimit: board.stepLimit === 0 || hasLivingPerson(board) ? null : board.stepLimit,
  };
  if (board.twists === null) return view;
  const { portals } = board.grid;
  // The grid's own list of walls is shown even if it is empty, since the helpers find it by that.
  if (portals.length > 0) Object.assign(view, { walls, portals });
  if (board.twists.rival !== undefined) view.hasRival = true;
  return Object.assign(view, copyTwistFields(board.twists));
}
