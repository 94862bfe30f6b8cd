/** Draws a board of snakes, for Snake and Battlesnake alike. */

import type { Canvas, Point } from "../../tui/canvas.ts";
import type { Colour } from "../../tui/colour.ts";
import { drawEdges } from "./edges.ts";
import { drawGlyphBoard, EFFECT_GLYPH } from "./glyph_board.ts";
import { drawPixelBoard } from "./pixel_board.ts";
import type { IsBare, Scene } from "./scene.ts";

const RULER_WIDTH = 4;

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

/**
 * Numbers the columns and rows as a bot's view does, for a replay. The rows' numbers go against the
 * right side of `margin`, or on bare floor if that is too narrow.
 */
export function drawRulers(canvas: Canvas, margin: Canvas, scene: Scene, isBare: IsBare): void {
  const { terrain: { width, height }, geometry } = scene;
  const { muted, text, background } = canvas.theme;
  // A tight frame's wall is thin, and numbers on another background would cut it into pieces.
  const bg = geometry.isPixels && geometry.rim === 0 ? scene.skin.wall : background;
  const [across, down] = geometry.isLarge ? [1, 1] : geometry.scale > 1 ? [2, 2] : [5, 10];
  for (let x = 0; x < width; x += across) {
    const column = geometry.characterOf({ x, y: 0 }).x;
    if (column + `${x}`.length > canvas.width - 1) break;
    canvas.text(column, geometry.isYUp ? canvas.height - 1 : 0, `${x}`, { fg: text, bg });
  }
  for (let y = 0; y < height; y += down) {
    const [label, row] = [`${y}`, geometry.characterOf({ x: 0, y }).y];
    if (margin.width >= `${height - 1}`.length) {
      margin.right(row, [label, { fg: text, bg: background }]);
    } else if ([...label].every((_, i) => isBare(1 + i, row))) {
      canvas.text(1, row, label, { fg: muted });
    }
  }
}

/** Numbers the columns and rows outside the board's frame, where the numbers cover nothing. */
export function drawOuterRulers(canvas: Canvas, { terrain, geometry }: Scene): void {
  const style = { fg: canvas.theme.muted };
  const [across, down] = geometry.isLarge ? [1, 1] : geometry.scale > 1 ? [2, 2] : [5, 10];
  const edge = canvas.part(0, geometry.isYUp ? canvas.height : -1, canvas.width, 1);
  const margin = canvas.part(-RULER_WIDTH, 0, RULER_WIDTH, canvas.height);
  for (let x = 0; x < terrain.width; x += across) {
    edge.text(geometry.characterOf({ x, y: 0 }).x, 0, `${x}`, style);
  }
  for (let y = 0; y < terrain.height; y += down) {
    margin.right(geometry.characterOf({ x: 0, y }).y, [`${y} `, style]);
  }
}
