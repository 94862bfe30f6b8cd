import type { Point, Size } from "../../tui/canvas.ts";

/** The fixed parts of a board. Its picture is cached by identity, so it must not be changed. */
export interface Terrain extends Readonly<Size> {
  readonly wraps: boolean;
  readonly walls: readonly Point[];
  /** The same walls by row, each as a `#`. Null on a board without walls. */
  readonly rows: readonly string[] | null;
  /** Pairs of cells. A snake that enters one comes out beyond the other. */
  readonly portals?: readonly (readonly Point[])[];
}

/** A cell just outside the board is a wall too, unless a snake can pass to the opposite edge. */
export function isWall(terrain: Terrain, x: number, y: number): boolean {
  const { width, height, wraps, rows } = terrain;
  const isBeside = x < 0 || x >= width;
  const isBeyond = y < 0 || y >= height;
  if (!isBeside && !isBeyond) return rows?.[y][x] === "#";
  if (!wraps || (isBeside && isBeyond)) return true;
  return isBeside
    ? isWall(terrain, 0, y) || isWall(terrain, width - 1, y)
    : isWall(terrain, x, 0) || isWall(terrain, x, height - 1);
}
