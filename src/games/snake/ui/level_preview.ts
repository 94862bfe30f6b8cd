import { type Canvas, fits } from "../../../tui/canvas.ts";
import { hasPixels } from "../../../tui/look.ts";
import { drawBoard } from "../../snake_board/board.ts";
import { Geometry } from "../../snake_board/geometry.ts";
import { emptyScene, figureOf } from "../../snake_board/scene.ts";
import type { Appearance } from "../../ui.ts";
import { FLOOR_CHARACTER, gridOf, type Shape, WALL_CHARACTER } from "../rules/grid.ts";
import type { Cell, Direction } from "../rules/types.ts";
import { skinOf } from "./skin.ts";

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
  const geometryAt = (factor: number): Geometry => {
    const size = {
      width: Math.ceil(shape.width / factor),
      height: Math.ceil(shape.height / factor),
    };
    return new Geometry(size, 1, hasPixels(canvas.look));
  };
  let factor = 1;
  while (factor < shape.width && !fits(geometryAt(factor), canvas)) factor++;
  const geometry = geometryAt(factor);
  const walls = shape.walls && shrink(shape.walls, geometry.board, factor);
  const skin = skinOf(appearance, canvas.look.depth, geometry, 0);
  const scene = emptyScene(
    gridOf({ ...geometry.board, walls, wraps: shape.wraps }),
    geometry,
    skin,
  );
  scene.figures = starts.map(({ x, y, heading }, seat) => {
    const cell = { x: Math.floor(x / factor), y: Math.floor(y / factor) };
    const figure = figureOf(scene, { seat, letter: "" }, { body: [cell], heading });
    if (seat > 0) figure.segments[0].colour = skin.body(seat);
    return figure;
  });
  drawBoard(canvas.middle(geometry.width, geometry.height), scene);
}

/** A block of cells is wall if a line's worth of them are, so that thin walls stay. */
function shrink(rows: readonly string[], { width, height }: Shape, factor: number): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const block = rows.slice(y * factor, (y + 1) * factor)
        .map((row) => row.slice(x * factor, (x + 1) * factor)).join("");
      return block.replaceAll(FLOOR_CHARACTER, "").length >= factor
        ? WALL_CHARACTER
        : FLOOR_CHARACTER;
    }).join(""));
}
