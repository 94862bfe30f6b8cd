import type { Cell, Direction } from "./types.ts";

export interface BoardSize {
  readonly width: number;
  readonly height: number;
}

export const DIRECTIONS: readonly Direction[] = Object.freeze(["up", "down", "left", "right"]);

export const REVERSE: Readonly<Record<Direction, Direction>> = {
  up: "down",
  down: "up",
  left: "right",
  right: "left",
};

export function isDirection(value: unknown): value is Direction {
  return value === "up" || value === "down" || value === "left" || value === "right";
}

export function isSame(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Whether `cell` is among `cells`, leaving out the first `from` of them. */
export function isAmong(cell: Cell, cells: readonly Cell[], from = 0): boolean {
  for (let index = from; index < cells.length; index++) if (isSame(cells[index], cell)) return true;
  return false;
}

export function isInside({ width, height }: BoardSize, { x, y }: Cell): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

export function copyCell({ x, y }: Cell): Cell {
  return { x, y };
}

/** Every cell of the board, column by column, which is the official engine's order. */
export function allCells({ width, height }: BoardSize): Cell[] {
  const cells: Cell[] = [];
  for (let x = 0; x < width; x++) for (let y = 0; y < height; y++) cells.push({ x, y });
  return cells;
}

/** The next cell in `direction`, which may be off the board. */
export function stepFrom({ x, y }: Cell, direction: Direction): Cell {
  // Looking the direction up by its name would take longer than all the rest of a move.
  if (direction === "up") return { x, y: y + 1 };
  if (direction === "down") return { x, y: y - 1 };
  return { x: direction === "left" ? x - 1 : x + 1, y };
}

/** Moves a cell that lies just off one edge to the opposite edge. */
export function wrapped({ width, height }: BoardSize, { x, y }: Cell): Cell {
  return { x: (x + width) % width, y: (y + height) % height };
}

/** The way from `from` to the cell next to it, perhaps across an edge. For one cell it is `up`. */
export function wayTo(from: Cell, to: Cell): Direction {
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (x !== 0) return x === 1 || x < -1 ? "right" : "left";
  return y === -1 || y > 1 ? "down" : "up";
}

/** A snake's last move, which is `up` before its first. */
export function headingOf(body: readonly Cell[]): Direction {
  return wayTo(body[1] ?? body[0], body[0]);
}
