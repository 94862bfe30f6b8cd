/** Where a step leads, across edges and through portals. */

import { HEADINGS } from "../rules/directions.ts";
import { gridUnder, WALL_CHARACTER } from "../rules/grid.ts";
import type { Cell, Direction, Portal, Position } from "../rules/types.ts";

/** The part of a position that says where a step leads. */
type Surface = Pick<Position, "width" | "height" | "wraps" | "portals">;

/** The four moves, clockwise from `up`. */
export const DIRECTIONS: readonly Direction[] = Object.freeze([...HEADINGS]);

/**
 * The cell next to `cell` in `direction`, which may be off the board. Where the edges wrap, every
 * helper takes such a cell for the one at the opposite edge; given `position`, so does this one.
 * Given `position`, a step into a portal leads to the cell beyond its twin.
 */
export function nextCell(cell: Cell, direction: Direction, position?: Surface): Cell {
  if (position !== undefined) {
    const next = wrapped(position, nextCell(cell, direction));
    const twin = position.portals && twinOf(position.portals, next);
    return twin ? wrapped(position, nextCell(twin, direction)) : next;
  }
  const { x, y } = cell;
  if (direction === "up") return { x, y: y - 1 };
  if (direction === "down") return { x, y: y + 1 };
  return { x: direction === "left" ? x - 1 : x + 1, y };
}

/** The cells of the floor that are one step from `from`, whatever lies on them. */
export function neighbours(position: Position, from: Cell): Cell[] {
  const cell = position.portals ? landing(position, from) : from;
  const rows = position.walls?.length ? gridUnder(position).rows : null;
  return DIRECTIONS.map((direction) => nextCell(cell, direction, position))
    .filter((next) => isInside(position, next) && rows?.[next.y][next.x] !== WALL_CHARACTER);
}

/** Where a head that is sent to `cell` lands. A portal beside your head stands for its far side. */
export function landing(position: Position, cell: Cell): Cell {
  const inside = wrapped(position, cell);
  if (!position.portals || !twinOf(position.portals, inside)) return inside;
  const { head } = position.me;
  const way = HEADINGS.find((way) => isSame(wrapped(position, nextCell(head, way)), inside));
  return way === undefined ? inside : nextCell(head, way, position);
}

function twinOf(portals: readonly Portal[], cell: Cell): Cell | undefined {
  const ends = portals.find((ends) => ends.some((end) => isSame(end, cell)));
  return ends?.find((end) => !isSame(end, cell));
}

export function isSame(cell: Cell, other: Cell): boolean {
  return cell.x === other.x && cell.y === other.y;
}

function wrapped({ width, height, wraps }: Surface, cell: Cell): Cell {
  if (!wraps) return cell;
  return { x: (cell.x % width + width) % width, y: (cell.y % height + height) % height };
}

export function isInside({ width, height }: Position, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}
