/** What is on the board at one moment, for either way of drawing it. */

import type { Seat } from "../../../engine/outcome.ts";
import type { Point } from "../../../tui/canvas.ts";
import type { Colour } from "../../../tui/colour.ts";
import { type Grid, placeAt, WALL } from "../rules/grid.ts";
import type { Cell, Direction } from "../rules/types.ts";
import { wayTo } from "./geometry.ts";
import type { Palette } from "./palette.ts";

export interface Segment {
  cell: Cell;
  /** Toward the head; for the head, its heading. */
  ahead: Direction;
  /** Toward the tail; null for the tail. */
  behind: Direction | null;
  colour: Colour;
  /** An effect is passing over it. */
  glints?: boolean;
}

export interface Figure {
  seat: Seat;
  /** Head first. */
  segments: Segment[];
  isDead: boolean;
}

/** A speck of an effect, in cells. It shows on bare floor only. */
export interface Particle extends Point {
  colour: Colour;
}

export interface Scene {
  grid: Grid;
  apples: readonly Cell[];
  /** Later ones lie on top. */
  figures: Figure[];
  ghost: Figure | null;
  particles: Particle[];
}

/** A snake whose head entered its cell at `step`. */
export function figureOf(
  seat: Seat,
  { body, heading }: { body: readonly Cell[]; heading: Direction },
  step: number,
  palette: Palette,
): Figure {
  const segments = body.map((cell, back): Segment => {
    const ahead = back === 0 ? heading : wayTo(cell, body[back - 1]);
    const behind = back + 1 < body.length ? wayTo(cell, body[back + 1]) : null;
    const colour = back === 0 ? palette.head(seat) : palette.shade(seat, cell, ahead, step - back);
    return { cell, ahead, behind, colour };
  });
  return { seat, segments, isDead: false };
}

/** Just outside the board is wall too, but for where a snake can pass to the opposite edge. */
export function isWall(grid: Grid, x: number, y: number): boolean {
  const { width, height, wraps, ground } = grid;
  const isBeside = x < 0 || x >= width;
  const isBeyond = y < 0 || y >= height;
  if (!isBeside && !isBeyond) return ground[placeAt(grid, { x, y })] === WALL;
  if (!wraps || (isBeside && isBeyond)) return true;
  return isBeside
    ? isWall(grid, 0, y) || isWall(grid, width - 1, y)
    : isWall(grid, x, 0) || isWall(grid, x, height - 1);
}
