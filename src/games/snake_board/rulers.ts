/** Numbers a board's columns and rows as a bot's view does. */

import type { Canvas } from "../../tui/canvas.ts";
import type { ScreenContext } from "../screen.ts";
import type { Geometry } from "./geometry.ts";
import type { IsBare, Scene } from "./scene.ts";

const RULER_WIDTH = 4;

/** Draws nothing outside a replay. `canvas` is the board's frame, and `margin` lies beside it. */
export function drawRulers(
  canvas: Canvas,
  margin: Canvas,
  scene: Scene,
  isBare: IsBare,
  { isReplay, isBoardOnly }: Pick<ScreenContext, "isReplay" | "isBoardOnly">,
): void {
  if (!isReplay) return;
  if (isBoardOnly) drawOuterRulers(canvas, scene);
  else drawFrameRulers(canvas, margin, scene, isBare);
}

/** Returns how many columns, and how many rows, lie from one number to the next. */
function spacingOf({ isLarge, scale }: Geometry): [across: number, down: number] {
  return isLarge ? [1, 1] : scale > 1 ? [2, 2] : [5, 10];
}

/** The rows' numbers go against the right side of `margin`, or on bare floor if it is narrow. */
function drawFrameRulers(canvas: Canvas, margin: Canvas, scene: Scene, isBare: IsBare): void {
  const { terrain: { width, height }, geometry } = scene;
  const { muted, text, background } = canvas.theme;
  // A tight frame's wall is thin, and numbers on another background would cut it into pieces.
  const bg = geometry.isPixels && geometry.rim === 0 ? scene.skin.wall : background;
  const [across, down] = spacingOf(geometry);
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

/** Puts the numbers outside the board's frame, where they cover nothing. */
function drawOuterRulers(canvas: Canvas, { terrain, geometry }: Scene): void {
  const style = { fg: canvas.theme.muted };
  const [across, down] = spacingOf(geometry);
  const edge = canvas.part(0, geometry.isYUp ? canvas.height : -1, canvas.width, 1);
  const margin = canvas.part(-RULER_WIDTH, 0, RULER_WIDTH, canvas.height);
  for (let x = 0; x < terrain.width; x += across) {
    edge.text(geometry.characterOf({ x, y: 0 }).x, 0, `${x}`, style);
  }
  for (let y = 0; y < terrain.height; y += down) {
    margin.right(geometry.characterOf({ x: 0, y }).y, [`${y} `, style]);
  }
}
