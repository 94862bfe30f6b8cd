import {
  type Cell,
  copyBoard,
  type Direction,
  mark,
  neighbours,
  nextCell,
  type Position,
  safeMoves,
  shortestPath,
} from "botcade/snake";
import { improvise } from "./improvise.ts";

/** Whether a twist changes the board. Speeding up does not, so it changes nothing for a bot. */
export function isTwisted({ portals, golden, poison, sprouts, exit, hasRival }: Position): boolean {
  return [portals, golden, poison, sprouts, exit, hasRival].some((twist) => twist !== undefined);
}

/**
 * Takes the shortest route to the golden apple if it is in time, or else to an apple, provided
 * that the tail can be reached from the route's end. With no such route it improvises.
 */
export function moveAmongTwists(view: Position): Direction {
  const { golden, apples, step } = view;
  const goals = [
    ...golden ? [{ cells: [golden.cell], steps: golden.until - step }] : [],
    { cells: apples, steps: Infinity },
  ];
  for (const { cells, steps } of goals) {
    const route = routesTo(view, cells).find((route) =>
      route.length <= steps && isSafe(view, route)
    );
    if (route === undefined) continue;
    let cell = view.me.head;
    mark(route.map((move) => cell = nextCell(cell, move, view)));
    return route[0];
  }
  return improvise(view, (cell) => !includes(view.poison ?? [], cell));
}

/** The shortest route that starts with each move which no rival can contest, the best first. */
function routesTo(view: Position, goals: readonly Cell[]): Direction[][] {
  const routes = safeMoves(view).flatMap((move) => {
    const cell = nextCell(view.me.head, move, view);
    // The rules' rival never takes a cell that a head could enter.
    const mayMeet = view.hasRival && view.rivals.length === 1 ? [] : view.rivals;
    if (mayMeet.some(({ head }) => includes(neighbours(view, cell), head))) return [];
    const rest = includes(goals, cell) ? [] : shortestPath(after(view, [move]), goals);
    return rest === null ? [] : [[move, ...rest]];
  });
  const poisonOn = (route: Direction[]): number => {
    let cell = view.me.head;
    return route.filter((move) => includes(view.poison ?? [], cell = nextCell(cell, move, view)))
      .length;
  };
  return routes.sort((a, b) => poisonOn(a) - poisonOn(b) || a.length - b.length);
}

/** Whether `route` ends in the exit, or at a place from which the tail can be followed. */
function isSafe(view: Position, route: Direction[]): boolean {
  if (view.exit?.isOpen) return true;
  const end = after(view, route);
  if (end.step < view.step + route.length) return false;
  const trail = end.me.body.slice(-2).filter((cell) => cell !== end.me.body[0]);
  return shortestPath({ ...end, poison: undefined }, trail) !== null;
}

/** The position after `moves`. The rivals stay as they are, since their moves are not known. */
function after(view: Position, moves: readonly Direction[]): Position {
  const board = copyBoard({ ...view, rivals: [] });
  for (const move of moves) board.play(move);
  return { ...board, rivals: view.rivals };
}

function includes(cells: readonly Cell[], { x, y }: Cell): boolean {
  return cells.some((cell) => cell.x === x && cell.y === y);
}
