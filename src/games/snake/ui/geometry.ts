import { fits, type Point, type Size } from "../../../tui/canvas.ts";
import { hasPixels, type Look } from "../../../tui/look.ts";
import type { Cell, Direction } from "../rules/types.ts";

export const STEPS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

const LARGEST_SCALE = { pixels: 6, glyphs: 2 };

/** The way from `from` to the cell next to it, which may lie across a wrapped edge. */
export function wayTo(from: Cell, to: Cell): Direction {
  const x = to.x - from.x;
  const y = to.y - from.y;
  if (x !== 0) return x === 1 || x < -1 ? "right" : "left";
  return y === 1 || y < -1 ? "down" : "up";
}

/** Where a board's cells lie within its frame. A pixel is one column wide and half a row high. */
export class Geometry implements Size {
  /** Of the frame, in columns and rows. */
  readonly width: number;
  readonly height: number;
  /** Pixels from one cell to the next. */
  readonly scale: number;
  /** How many of those are left free round each cell, and how many the cell takes. */
  readonly gap: number;
  readonly side: number;

  constructor(board: Size, scale: number, look: Look) {
    this.scale = scale;
    this.gap = scale > 1 ? 1 : 0;
    this.side = scale - this.gap;
    this.width = scale * board.width + this.gap + 2;
    this.height = hasPixels(look) && this.gap > 0
      ? Math.ceil((scale * board.height + this.gap + 3) / 2)
      : Math.ceil(scale * board.height / 2) + 2;
  }

  /** The largest that fits `room`, or else the smallest. */
  static fitting(board: Size, room: Size, look: Look): Geometry {
    for (let scale = LARGEST_SCALE[hasPixels(look) ? "pixels" : "glyphs"];; scale--) {
      const geometry = new Geometry(board, scale, look);
      if (scale === 1 || fits(geometry, room)) return geometry;
    }
  }

  /** The top left pixel of a cell. The frame's top line is the lower half of its first row. */
  pixelOf({ x, y }: Point): Point {
    const { scale, gap } = this;
    return { x: 1 + gap + scale * x, y: 2 + gap + scale * y };
  }

  /** The pixel in the middle of a cell, or of a point between cells. */
  middleOf(point: Point): Point {
    const { x, y } = this.pixelOf(point);
    const half = (this.side - 1) / 2;
    return { x: Math.round(x + half), y: Math.round(y + half) };
  }

  /** The column and row that hold the middle of a cell. */
  characterOf(point: Point): Point {
    const { x, y } = this.middleOf(point);
    return { x, y: y >> 1 };
  }

  /** The cell that a pixel lies in. A gap counts with the cell before it. */
  cellAt(x: number, y: number): Point {
    const { scale, gap } = this;
    return { x: Math.floor((x - 1 - gap) / scale), y: Math.floor((y - 2 - gap) / scale) };
  }
}
