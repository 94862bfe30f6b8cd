import {
  type Cell,
  copyBoard,
  type Direction,
  floodFill,
  neighbours,
  type Position,
  shortestPath,
} from "botcade/snake";

/** The shortest path to an apple, if the snake can still reach its tail at the end of it. */
export function checkedPath(position: Position): Direction[] | null {
  const path = shortestPath(position, position.apples);
  if (path === null) return null;
  const after = copyBoard(position);
  return path.every((move) => after.play(move)) && reachesTail(after) ? path : null;
}

/** Whether free cells lead from the head to the tail. A solid tail is followed one cell behind. */
export function reachesTail(
  position: Position,
  room: readonly Cell[] = floodFill(position, position.me.head),
): boolean {
  const tail = position.me.body.at(-1)!;
  const goals = position.tail === "solid" ? neighbours(position, tail) : [tail];
  return goals.some(({ x, y }) => room.some((cell) => cell.x === x && cell.y === y));
}
