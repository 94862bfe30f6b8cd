import { DIRECTIONS, isAmong, isInside, isSame, stepFrom, wrapped } from "../rules/cells.ts";
import { wraps } from "../rules/rulesets.ts";
import type { BattlesnakeView, Cell, Direction, Snake } from "../rules/types.ts";

/** The cell that a move from `cell` leads to. It is off the board only where edges do not wrap. */
export function nextCell(view: BattlesnakeView, cell: Cell, move: Direction): Cell {
  const next = stepFrom(cell, move);
  return wraps(view.game.ruleset.name) ? wrapped(view.board, next) : next;
}

/**
 * The moves that meet no wall, no body and no hazard that would kill. Another head may still come
 * to the same cell, and hunger is not counted.
 */
export function safeMoves(view: BattlesnakeView, snake: Snake = view.you): Direction[] {
  const moves: Direction[] = [];
  // Bots call this at every turn, and V8 is slow to `filter` a frozen array.
  for (let index = 0; index < DIRECTIONS.length; index++) {
    const move = DIRECTIONS[index];
    if (isSafe(view, snake, nextCell(view, snake.head, move))) moves.push(move);
  }
  return moves;
}

function isSafe({ board, game }: BattlesnakeView, { health }: Snake, cell: Cell): boolean {
  if (!isInside(board, cell)) return false;
  for (const { body } of board.snakes) {
    // The last cell of a body is free by the time that a head comes.
    for (let part = 0; part < body.length - 1; part++) if (isSame(body[part], cell)) return false;
  }
  let damage = 0;
  for (const hazard of board.hazards) {
    if (isSame(hazard, cell)) damage += game.ruleset.settings.hazardDamagePerTurn;
  }
  return damage <= 0 || damage < health - 1 || isAmong(cell, board.food);
}

/**
 * The free cells that can be reached from `start`, nearest first, and with `start` if it is free.
 */
export function floodFill(view: BattlesnakeView, start: Cell): Cell[] {
  return explore(view, start).filter(({ isFree }) => isFree).map(({ cell }) => cell);
}

/** The moves from your head to `target` over free cells and hazards, or null if there is no way. */
export function shortestPath(view: BattlesnakeView, target: Cell): Direction[] | null {
  let visit = explore(view, view.you.head).find(({ cell }) => isSame(cell, target));
  if (visit === undefined) return null;
  const path: Direction[] = [];
  for (; visit.from !== null; visit = visit.from.visit) path.push(visit.from.move);
  return path.reverse();
}

interface Visit {
  cell: Cell;
  isFree: boolean;
  from: { visit: Visit; move: Direction } | null;
}

/** Searches breadth first from `start`. A cell is free if no body lies on it after this turn. */
function explore(view: BattlesnakeView, start: Cell): Visit[] {
  const { board } = view;
  if (!isInside(board, start)) return [];
  const indexOf = ({ x, y }: Cell): number => y * board.width + x;
  const isClosed = new Uint8Array(board.width * board.height);
  for (const { body } of board.snakes) {
    for (const cell of body.slice(0, -1)) isClosed[indexOf(cell)] = 1;
  }
  const visits: Visit[] = [{ cell: start, isFree: !isClosed[indexOf(start)], from: null }];
  isClosed[indexOf(start)] = 1;
  for (const visit of visits) {
    for (const move of DIRECTIONS) {
      const cell = nextCell(view, visit.cell, move);
      if (!isInside(board, cell) || isClosed[indexOf(cell)]) continue;
      isClosed[indexOf(cell)] = 1;
      visits.push({ cell, isFree: true, from: { visit, move } });
    }
  }
  return visits;
}
