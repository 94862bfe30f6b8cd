import { type Canvas, fits } from "../../../tui/canvas.ts";
import type { Appearance } from "../../ui.ts";
import { FLOOR_MARK, gridOf, type Shape, WALL_MARK } from "../rules/grid.ts";
import type { Cell, Direction } from "../rules/types.ts";
import { drawBoard } from "./board.ts";
import { Geometry } from "./geometry.ts";
import { Palette } from "./palette.ts";
import { figureOf } from "./scene.ts";

export interface Start extends Cell {
  heading: Direction;
}

/** Draws a board in the middle of `canvas` with a head on each start, shrunk until it fits. */
export function drawPreview(
  canvas: Canvas,
  shape: Shape,
  starts: readonly Start[],
  appearance: Appearance,
): void {
  const palette = new Palette(appearance.colours, canvas.look.depth, false);
  let factor = 1;
  const sizeAt = (factor: number): Shape => ({
    width: Math.ceil(shape.width / factor),
    height: Math.ceil(shape.height / factor),
  });
  while (factor < shape.width && !fits(new Geometry(sizeAt(factor), 1, canvas.look), canvas)) {
    factor++;
  }
  const size = sizeAt(factor);
  const walls = shape.walls && shrink(shape.walls, size, factor);
  const figures = starts.map(({ x, y, heading }, seat) => {
    const cell = { x: Math.floor(x / factor), y: Math.floor(y / factor) };
    const figure = figureOf(seat, { body: [cell], heading }, 0, palette);
    if (seat > 0) figure.segments[0].colour = palette.body(seat);
    return figure;
  });
  const grid = gridOf({ ...size, walls, wraps: shape.wraps });
  const geometry = new Geometry(size, 1, canvas.look);
  const scene = { grid, figures, apples: [], ghost: null, particles: [] };
  drawBoard(canvas.middle(geometry.width, geometry.height), scene, geometry, appearance);
}

/** A block of cells is wall if a line's worth of them are, so that thin walls stay. */
function shrink(rows: readonly string[], { width, height }: Shape, factor: number): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const block = rows.slice(y * factor, (y + 1) * factor)
        .map((row) => row.slice(x * factor, (x + 1) * factor)).join("");
      return block.replaceAll(FLOOR_MARK, "").length >= factor ? WALL_MARK : FLOOR_MARK;
    }).join(""));
}
