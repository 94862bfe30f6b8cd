/**
 * The exit is a wall until a snake has eaten enough. Then it is the only apple, so that any bot
 * which makes for apples can leave by it.
 */

import {
  addApple,
  type Board,
  scoreOf,
  seatedSnakes,
  setLength,
  setWalls,
  type SnakeState,
} from "../board.ts";
import { FREE, placeAt } from "../grid.ts";
import type { SnakeEvent } from "../types.ts";
import { removeGolden } from "./fruit.ts";

export function openExit(board: Board, events: SnakeEvent[]): void {
  const { exit } = board.twists!;
  if (exit === undefined || exit.isOpen) return;
  const hasEnough = (snake: SnakeState): boolean =>
    snake.diedAt === null && scoreOf(snake) >= exit.score;
  if (!seatedSnakes(board).some(hasEnough)) return;
  exit.isOpen = true;
  removeGolden(board);
  for (const place of board.apples.splice(0)) board.cells[place] = FREE;
  setWalls(board, [exit.cell], false);
  addApple(board, placeAt(board.grid, exit.cell));
  events.push({ type: "opened", cell: { ...exit.cell } });
}

/** Takes back the meal of a snake that has reached the exit, since the exit scores nothing. */
export function leaveByExit(board: Board, events: SnakeEvent[]): void {
  const seat = seatAtExit(board);
  if (seat < 0) return;
  setLength(board, board.snakes[seat], board.snakes[seat].length - 1);
  const meal = events.findIndex((event) => event.type === "ate" && event.seat === seat);
  events[meal] = { type: "cleared", seat, cell: { ...board.twists!.exit!.cell } };
}

/** Returns the seat whose head is in the exit, or -1. */
export function seatAtExit({ grid, snakes, twists }: Board): number {
  const exit = twists?.exit;
  return exit?.isOpen ? snakes.findIndex(({ head }) => head === placeAt(grid, exit.cell)) : -1;
}
