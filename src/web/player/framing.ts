/** How many cells a game is given, and which of them are shown. A cell is twice as high as wide. */

import type { Frame, Rect, Size } from "../../tui/canvas.ts";

/** In CSS pixels: narrower cells are used only where the game needs so many. */
const READABLE_WIDTH = 8;
/** More would only make the letters small on a projector. */
const LARGEST_GRID: Size = { width: 140, height: 44 };
/** In device pixels: wider cells are all made equal, which costs little of their size. */
const EVEN_WIDTH = 10;

/** The cells for a `room` of CSS pixels. */
export function gridFor(room: Size, needs: Size): Size {
  const wanted = Math.max(READABLE_WIDTH, widthToFit(LARGEST_GRID, room));
  const cell = Math.min(wanted, widthToFit(needs, room));
  const count = (side: keyof Size, pixels: number): number =>
    Math.max(needs[side], Math.min(LARGEST_GRID[side], Math.floor(room[side] / pixels) || 0));
  return { width: count("width", cell), height: count("height", 2 * cell) };
}

/** The size in pixels of the largest picture of `cells` that fits `room`. */
export function pictureSize(cells: Size, room: Size): Size {
  const exact = widthToFit(cells, room);
  const cell = exact > EVEN_WIDTH ? Math.floor(exact) : exact;
  return { width: Math.floor(cells.width * cell), height: Math.floor(2 * cells.height * cell) };
}

function widthToFit(cells: Size, room: Size): number {
  return Math.min(room.width / cells.width, room.height / cells.height / 2);
}

/** The smallest part of `frame` that holds `known` and all that is drawn. Null if that is nothing. */
export function drawnArea(frame: Frame, known: Rect | null): Rect | null {
  let [left, top] = known ? [known.x, known.y] : [Infinity, Infinity];
  let [right, bottom] = known ? [left + known.width, top + known.height] : [0, 0];
  frame.glyphs.forEach((glyph, index) => {
    if (glyph === " " && frame.bg[index] === frame.look.theme.background) return;
    const [x, y] = [index % frame.width, Math.floor(index / frame.width)];
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
  });
  return right === 0 ? null : { x: left, y: top, width: right - left, height: bottom - top };
}
