/** Fits a picture of cells into the room on a page. A cell is twice as high as it is wide. */

import type { Size } from "../../tui/canvas.ts";
import type { Framing } from "./framing.ts";

/** The terminal sizes that are tried for a game's picture. A larger one gets more detail. */
const GRIDS = [[48, 26], [64, 30], [80, 23], [80, 34], [100, 30], [100, 40], [120, 36], [140, 44]];
/** The width in CSS pixels of a cell whose letter is as large as a page's small print. */
const READABLE_WIDTH = 8;
/** Above this many device pixels, a cell's width is rounded down so that all cells are equal. */
const EVEN_WIDTH = 10;

export function gridsFor(needs: Size): Size[] {
  return GRIDS.map(([width, height]) => ({
    width: Math.max(width, needs.width),
    height: Math.max(height, needs.height),
  }));
}

/** Picks the framing that covers most of `room`, with a penalty for tiny or huge letters. */
export function bestFraming(framings: readonly Framing[], room: Size): Framing {
  const merits = framings.map(({ size, cellsDrawn }) => {
    const cell = widthToFit(size, room);
    const scale = cell / READABLE_WIDTH;
    return cellsDrawn * cell ** 2 * (scale < 1 ? scale ** 1.2 : scale ** -0.4) || 0;
  });
  return framings[merits.indexOf(Math.max(...merits))];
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
