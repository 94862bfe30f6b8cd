/**
 * Draws what a plain frame cannot show: edges that are open, and sides that lie outside the window.
 */

import type { Canvas } from "../../tui/canvas.ts";
import { blend } from "../../tui/colour.ts";
import type { IsBare, Scene } from "./scene.ts";
import { isWall } from "./terrain.ts";

/** The distance from one arrow to the next. */
const ARROW_COLUMNS = 8;
const ARROW_ROWS = 4;

/**
 * Draws the edges on `canvas`, which is the board's frame. An open edge is a dotted line with
 * arrows that point out.
 */
export function drawEdges(
  canvas: Canvas,
  { terrain, geometry, skin }: Scene,
  isBare: IsBare,
): void {
  if (!terrain.wraps && canvas.glyphAt(0, 1) !== null) return;
  const { width, height, theme } = canvas;
  const [dot, arrow] = [skin.wall, blend(theme.info, theme.background, 0.4)];
  const open = (x: number, y: number, glyph: string | null): void =>
    canvas.put(x, y, glyph ?? "·", { fg: glyph === null ? dot : arrow });
  for (let x = 1; x < width - 1; x++) {
    if (isWall(terrain, geometry.cellAt(x, 0).x, -1)) continue;
    const hasArrow = x % ARROW_COLUMNS === ARROW_COLUMNS / 2;
    open(x, 0, hasArrow ? "↑" : null);
    open(x, height - 1, hasArrow ? "↓" : null);
  }
  const sides = [
    { x: 0, inner: 1, line: "▏", way: "←" },
    { x: width - 1, inner: width - 2, line: "▕", way: "→" },
  ];
  for (let y = 1; y < height - 1; y++) {
    const walls = [2 * y, 2 * y + 1].filter((half) =>
      isWall(terrain, -1, geometry.cellAt(0, half).y)
    );
    // In pixels a row that is half open is left as it was painted.
    const isOpen = walls.length < (geometry.isPixels ? 1 : 2);
    const hasArrow = y % ARROW_ROWS === ARROW_ROWS / 2;
    for (const { x, inner, line, way } of sides) {
      if (canvas.glyphAt(x, y) !== null) {
        if (isOpen) open(x, y, hasArrow ? way : null);
      } else if (isBare(inner, y) && canvas.glyphAt(inner, y) === " ") {
        // The wall is a thin line on the outermost cells, so that they still look free.
        if (!isOpen) canvas.put(inner, y, line, { fg: theme.muted });
        else if (hasArrow) open(inner, y, way);
      }
    }
  }
}
