/** The searches that a Snake bot can make on a position. */

import { HEADINGS, isReverse } from "../rules/directions.ts";
import { cellAt, type Grid, gridUnder, neighbour, placeAt, touches, WALL } from "../rules/grid.ts";
import { cellsBetween, closingCells } from "../rules/twists/brawl.ts";
import type { Cell, Direction, Position } from "../rules/types.ts";
import { DIRECTIONS, isInside, isSame, landing } from "./steps.ts";

/** A step that no game reaches. */
const NEVER = 2 ** 30 - 1;

/** The moves that meet no wall and no body in this step. A rival's head may still come there. */
export function safeMoves(position: Position): Direction[] {
  const { head, heading } = position.me;
  const { grid, freeAt } = survey(position);
  const start = placeAt(grid, head);
  // A frozen list, such as DIRECTIONS, is slow to filter.
  return HEADINGS.filter((direction, move) =>
    !isReverse(direction, heading) && freeAt[neighbour(grid, start, move)] <= 1
  );
}

/**
 * The moves from your head to the nearest of `goals`, or null if there is no way. The path may
 * cross cells that a tail will have left by then. It does not foresee where a rival will go. It
 * crosses poison, or a ring that is about to close in a brawl, only if there is no other way.
 */
export function shortestPath(
  position: Position,
  goals: Cell | readonly Cell[],
): Direction[] | null {
  const cells = [goals].flat().map((goal) => landing(position, goal))
    .filter((goal) => isInside(position, goal));
  const closing = closingCells(position);
  const avoided = [...position.poison ?? [], ...closing];
  const lasting = cells.filter((goal) => !closing.some((cell) => isSame(cell, goal)));
  const clean = avoided.length > 0 ? pathAvoiding(position, lasting, avoided) : null;
  return clean ?? pathAvoiding(position, cells, []);
}

function pathAvoiding(position: Position, goals: Cell[], avoided: Cell[]): Direction[] | null {
  const { grid, freeAt, queue, distance, enteredBy } = survey(position);
  const { head, heading } = position.me;
  const wanted = goals.map((goal) => placeAt(grid, goal));
  for (const cell of avoided) {
    if (!wanted.includes(placeAt(grid, cell))) freeAt[placeAt(grid, cell)] = NEVER;
  }
  const start = placeAt(grid, head);
  queue[0] = start;
  distance[start] = 0;
  freeAt[start] = NEVER;
  for (let taken = 0, added = 1; taken < added; taken++) {
    const place = queue[taken];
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
      queue[added++] = next;
    }
  }
  return null;
}

/**
 * The cells that can be reached from `from` without crossing a wall or a body, nearest first. A
 * tail that a head may follow counts as free. `from` may be a head, and is listed only if free.
 */
export function floodFill(position: Position, from: Cell): Cell[] {
  const cell = landing(position, from);
  if (!isInside(position, cell)) return [];
  const { grid, freeAt } = survey(position);
  const start = placeAt(grid, cell);
  if (grid.ground[start] === WALL) return [];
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

/** The tables that a search works in, by place. The next survey of the grid overwrites them. */
interface Survey {
  grid: Grid;
  /** The first step from now in which a head may enter the place. */
  freeAt: Int32Array;
  /** `freeAt` with no snake on the board. */
  empty: Int32Array;
  /** The tables of a search for a path, which start with whatever the last search left. */
  queue: Int32Array;
  distance: Int32Array;
  enteredBy: Int32Array;
}

/** The tables are cached by grid, since making them takes longer than a simple bot's whole move. */
const surveys = new WeakMap<Grid, Survey>();

/** Works out when each place of `position` is free. */
function survey(position: Position): Survey {
  const { me, rivals, apples, tail } = position;
  const grid = gridUnder(position);
  if (!surveys.has(grid)) {
    const empty = grid.ground.map((ground) => ground === WALL ? NEVER : 0);
    const [freeAt, queue, distance, enteredBy] = Array.from({ length: 4 }, () => empty.slice());
    surveys.set(grid, { grid, freeAt, empty, queue, distance, enteredBy });
  }
  const tables = surveys.get(grid)!;
  const { empty, freeAt } = tables;
  freeAt.set(empty);
  for (const snake of [me, ...rivals]) {
    const { head, body } = snake;
    // A rival that eats keeps its tail where it is.
    const mayEat = snake !== me &&
      apples.some((apple) => touches(grid, placeAt(grid, head), placeAt(grid, apple)));
    const length = snake.length + Number(mayEat) + Number(tail === "solid");
    body.forEach((cell, back) => freeAt[placeAt(grid, cell)] = length - back);
  }
  // A head that is right behind a tail gets in before the wall can grow.
  const { sprouts = [], brawl } = position;
  for (const cell of brawl ? cellsBetween(position, 0, brawl.margin) : sprouts) {
    if (freeAt[placeAt(grid, cell)] > 1) freeAt[placeAt(grid, cell)] = NEVER;
  }
  return tables;
}
