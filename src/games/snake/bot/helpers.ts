import { HEADINGS, isReverse } from "../rules/directions.ts";
import { cellAt, type Grid, gridOf, neighbour, placeAt, WALL } from "../rules/grid.ts";
import type { Cell, Direction, Position } from "../rules/types.ts";

/** A step that no game reaches. */
const NEVER = 2 ** 30 - 1;

/** The four moves, clockwise from `up`. */
export const DIRECTIONS: readonly Direction[] = Object.freeze([...HEADINGS]);

/** The cell next to `cell` in `direction`, which may be off the board. */
export function nextCell({ x, y }: Cell, direction: Direction): Cell {
  if (direction === "up") return { x, y: y - 1 };
  if (direction === "down") return { x, y: y + 1 };
  return { x: direction === "left" ? x - 1 : x + 1, y };
}

/** The cells on the board that touch `cell`, whatever lies on them. */
export function neighbours(position: Position, cell: Cell): Cell[] {
  return DIRECTIONS.map((direction) => nextCell(cell, direction))
    .filter((next) => isOnBoard(position, next));
}

/** The moves that meet no wall and no body in this step. A rival's head may still come there. */
export function safeMoves(position: Position): Direction[] {
  const { head, heading } = position.me;
  const { grid, freeAt } = survey(position);
  const start = placeAt(grid, head);
  return DIRECTIONS.filter((direction, move) =>
    !isReverse(direction, heading) && freeAt[neighbour(grid, start, move)] <= 1
  );
}

/**
 * The moves from your head to the nearest of `goals`, or null if there is no way. The path may
 * cross cells that a tail will have left by then. It does not foresee where a rival will go.
 */
export function shortestPath(
  position: Position,
  goals: Cell | readonly Cell[],
): Direction[] | null {
  const { grid, freeAt } = survey(position);
  const { head, heading } = position.me;
  const wanted = [goals].flat().filter((goal) => isOnBoard(position, goal))
    .map((goal) => placeAt(grid, goal));
  const start = placeAt(grid, head);
  const distance = new Int32Array(freeAt.length);
  const enteredBy = new Uint8Array(freeAt.length);
  const queue = [start];
  freeAt[start] = NEVER;
  for (const place of queue) {
    if (wanted.includes(place)) {
      const path: Direction[] = [];
      for (let at = place; at !== start; at = neighbour(grid, at, enteredBy[at] ^ 2)) {
        path.push(DIRECTIONS[enteredBy[at]]);
      }
      return path.reverse();
    }
    for (let move = 0; move < 4; move++) {
      const next = neighbour(grid, place, move);
      if (freeAt[next] > distance[place] + 1) continue;
      if (place === start && isReverse(DIRECTIONS[move], heading)) continue;
      freeAt[next] = NEVER;
      distance[next] = distance[place] + 1;
      enteredBy[next] = move;
      queue.push(next);
    }
  }
  return null;
}

/**
 * The cells that can be reached from `from` without crossing a body, nearest first. A tail that
 * leaves in this step counts as free. `from` may be a head, and is listed only if it is free.
 */
export function floodFill(position: Position, from: Cell): Cell[] {
  if (!isOnBoard(position, from)) return [];
  const { grid, freeAt } = survey(position);
  const start = placeAt(grid, from);
  const startIsFree = freeAt[start] <= 1;
  const queue = [start];
  freeAt[start] = NEVER;
  for (const place of queue) {
    for (let move = 0; move < 4; move++) {
      const next = neighbour(grid, place, move);
      if (freeAt[next] > 1) continue;
      freeAt[next] = NEVER;
      queue.push(next);
    }
  }
  return queue.slice(startIsFree ? 0 : 1).map((place) => cellAt(grid, place));
}

function isOnBoard({ width, height }: Position, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** For each place, the first step from now in which a head may enter it. */
function survey(position: Position): { grid: Grid; freeAt: Int32Array } {
  const { width, height, me, rivals, apples } = position;
  const grid = gridOf(width, height);
  const freeAt = grid.ground.slice();
  for (let place = 0; place < freeAt.length; place++) {
    if (freeAt[place] === WALL) freeAt[place] = NEVER;
  }
  for (const snake of [me, ...rivals]) {
    const { head, body } = snake;
    // A rival that eats keeps its tail where it is.
    const mayEat = snake !== me &&
      apples.some(({ x, y }) => Math.abs(x - head.x) + Math.abs(y - head.y) === 1);
    const length = snake.length + Number(mayEat);
    body.forEach((cell, back) => freeAt[placeAt(grid, cell)] = length - back);
  }
  return { grid, freeAt };
}
