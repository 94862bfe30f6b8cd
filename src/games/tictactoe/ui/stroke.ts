/** Draws the line through three pieces in a row. */

import type { Canvas, Point } from "../../../tui/canvas.ts";
import type { Colour } from "../../../tui/colour.ts";
import { hasPixels } from "../../../tui/look.ts";
import { HALF_BLOCKS } from "./pieces.ts";

interface Stroke {
  /** The middles of the outer pieces, in pixels. */
  from: Point;
  to: Point;
  /** How many pixels wide the pieces' dots are. */
  scale: number;
  colour: Colour;
  /** The colour of the pieces that it crosses. */
  under: Colour;
}

/** Half the line's width in dots. An X must still show on both sides of a diagonal. */
const HALF_WIDTH = 0.6;
/** How many dots past the middle of an outer piece it ends, along either axis. */
const OVERHANG = 5;

/** Draws the first `share` of `stroke` over the pieces that are on `canvas`. */
export function drawStroke(canvas: Canvas, stroke: Stroke, share: number): void {
  const { from, to, colour, under } = stroke;
  const covers = coverage(stroke, share);
  const glyph = glyphOf(stroke);
  // A level line runs between two rows of characters, and takes the lower one.
  const middle = from.y === to.y ? 0.5 : 1;
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      if (hasPixels(canvas.look)) {
        const halves = [0.5, 1.5].map((down) => covers(x + 0.5, 2 * y + down));
        const dots = Math.max(0, HALF_BLOCKS.indexOf(canvas.glyphAt(x, y)!));
        const [fg, bg] = halves.map((covered, half) =>
          covered ? colour : dots >> half & 1 ? under : canvas.theme.background
        );
        if (halves.includes(true)) canvas.put(x, y, "▀", { fg, bg });
      } else if (covers(x + 0.5, 2 * y + middle)) {
        canvas.put(x, y, glyph, { fg: colour, reverse: true, bold: true });
      }
    }
  }
}

function coverage({ from, to, scale }: Stroke, share: number): (x: number, y: number) => boolean {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [right, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const overhang = OVERHANG * scale / Math.max(Math.abs(right), Math.abs(down));
  return (x, y) => {
    const along = overhang + (x - from.x) * right + (y - from.y) * down;
    const across = (x - from.x) * down - (y - from.y) * right;
    return along >= 0 && along <= share * (length + 2 * overhang) &&
      Math.abs(across) <= HALF_WIDTH * scale;
  };
}

function glyphOf({ from, to }: Stroke): string {
  if (from.y === to.y) return "=";
  if (from.x === to.x) return "│";
  return (to.x > from.x) === (to.y > from.y) ? "╲" : "╱";
}
