import type { Canvas, Point } from "../../../tui/canvas.ts";
import type { Colour } from "../../../tui/colour.ts";
import { hasPixels } from "../../../tui/look.ts";
import type { Appearance } from "../../ui.ts";
import { drawEdges } from "./edges.ts";
import type { Geometry } from "./geometry.ts";
import { drawGlyphBoard, EFFECT_GLYPH } from "./glyph_board.ts";
import { drawPixelBoard, type IsBare } from "./pixel_board.ts";
import type { Scene } from "./scene.ts";

/** Draws `scene` on `canvas`, which has the size of `geometry`. */
export function drawBoard(
  canvas: Canvas,
  scene: Scene,
  geometry: Geometry,
  appearance: Appearance,
): IsBare {
  const { colours, glyphs } = appearance;
  const inPixels = hasPixels(canvas.look);
  // With fewer colours a faint shade is black or grey, and a grey ghost would pass for a wall.
  const hasShades = inPixels && canvas.look.depth === "true";
  let isFloor: IsBare = (x, y) => canvas.glyphAt(x, y) === " ";
  if (!inPixels) drawGlyphBoard(canvas, scene, geometry, appearance);
  else {
    const ghost = hasShades ? scene.ghost : null;
    isFloor = drawPixelBoard(canvas, { ...scene, ghost }, geometry, colours);
  }
  const isBare: IsBare = (x, y) => x > 0 && x < canvas.width - 1 && isFloor(x, y);
  const putOnFloor = (point: Point, glyph: string, fg: Colour): void => {
    const { x, y } = geometry.characterOf(point);
    if (isBare(x, y)) canvas.put(x, y, glyph, { fg });
  };
  if (!inPixels) {
    for (const spark of scene.particles) {
      putOnFloor(spark, EFFECT_GLYPH, spark.colour);
    }
  }
  for (const { cell } of hasShades ? [] : scene.ghost?.segments ?? []) {
    putOnFloor(cell, glyphs.ghost, colours.ghost);
  }
  const isBlank: IsBare = (x, y) => isBare(x, y) && canvas.glyphAt(x, y) === " ";
  drawEdges(canvas, scene.grid, geometry, isBlank, colours.wall);
  return isBare;
}
