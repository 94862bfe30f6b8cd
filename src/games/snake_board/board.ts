/** Draws a board of snakes, for Snake and Battlesnake alike. */

import type { Canvas, Point } from "../../tui/canvas.ts";
import type { Colour } from "../../tui/colour.ts";
import { drawEdges } from "./edges.ts";
import { drawGlyphBoard, EFFECT_GLYPH } from "./glyph_board.ts";
import { drawPixelBoard } from "./pixel_board.ts";
import type { IsBare, Scene } from "./scene.ts";

/** Draws `scene` on `canvas`, which has the size of the scene's geometry. */
export function drawBoard(canvas: Canvas, scene: Scene): IsBare {
  const { geometry, geometry: { isPixels, isLarge }, skin } = scene;
  // Faint shades need 24-bit colour. With fewer colours they are black or grey, and a grey ghost
  // would pass for a wall.
  const hasShades = isPixels && canvas.look.depth === "true";
  const isFloor = isPixels
    ? drawPixelBoard(canvas, hasShades ? scene : { ...scene, ghost: [] })
    : drawGlyphBoard(canvas, scene);
  const isBare: IsBare = (x, y) =>
    x > 0 && x < canvas.width - 1 && (isPixels || (y > 0 && y < canvas.height - 1)) &&
    isFloor(x, y);
  const putOnFloor = (point: Point, glyph: string, fg: Colour): void => {
    const { x, y } = geometry.characterOf(point);
    if (isBare(x, y)) canvas.put(x, y, glyph, { fg });
  };
  for (const spark of isPixels ? [] : scene.particles) {
    putOnFloor(spark, EFFECT_GLYPH, spark.colour);
  }
  for (const cell of hasShades ? [] : scene.ghost) {
    putOnFloor(cell, skin.glyphOf("ghost", "Both"), skin.ghost!);
  }
  if (!isPixels || geometry.rim > 0) drawEdges(canvas, scene, isBare);
  for (const { impact } of isLarge ? scene.figures : []) {
    if (impact === undefined) continue;
    const { x, y } = geometry.characterOf(impact);
    canvas.put(x, y, "×", { fg: canvas.theme.text, bg: canvas.theme.danger, bold: true });
  }
  return isBare;
}
