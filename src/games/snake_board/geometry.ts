import type { Point, Size } from "../../tui/canvas.ts";

/** A direction on the screen. */
export type Direction = "up" | "down" | "left" | "right";

export const STEPS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

/** From this scale on, a cell has room for a round head and a letter. */
const LARGE_SCALE = 4;

interface GeometryOptions {
  /** Whether row 0 of the board is at the bottom. */
  isYUp?: boolean;
  /** Whether the frame of a board of large cells lies in its outermost gaps, to save room. */
  isTight?: boolean;
}

/** Where a board's cells lie within its frame. A pixel is one column wide and half a row high. */
export class Geometry implements Size {
  /** The size of the frame, in columns and rows. */
  readonly width: number;
  readonly height: number;
  /** The pixels between two cells, and those along one side of a cell. */
  readonly gap: number;
  readonly side: number;
  /** The pixels that the frame takes outside the gaps: 1, or 0 on a tight board. */
  readonly rim: number;
  readonly isLarge: boolean;
  readonly isYUp: boolean;

  /** `scale` is the pixels from one cell to the next. Without `isPixels` the board is in glyphs. */
  constructor(
    readonly board: Size,
    readonly scale: number,
    readonly isPixels: boolean,
    { isYUp = false, isTight = false }: GeometryOptions = {},
  ) {
    this.isYUp = isYUp;
    this.isLarge = scale >= LARGE_SCALE;
    this.gap = scale > 1 ? 1 : 0;
    this.side = scale - this.gap;
    this.rim = isTight && this.isLarge ? 0 : 1;
    this.width = scale * board.width + this.gap + 2 * this.rim;
    this.height = scale === 1
      ? Math.ceil(board.height / 2) + 2
      : Math.ceil((scale * board.height + 1 + 3 * this.rim) / 2);
  }

  /** The top left pixel of a cell. A rim's top line is the lower half of the frame's first row. */
  pixelOf({ x, y }: Point): Point {
    const { scale, gap, rim } = this;
    return { x: rim + gap + scale * x, y: 2 * rim + gap + scale * this.#flip(y) };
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

  /** The cell that a pixel lies in. A gap counts with the cell to its left or above it. */
  cellAt(x: number, y: number): Point {
    const { scale, gap, rim } = this;
    const row = Math.floor((y - 2 * rim - gap) / scale);
    return { x: Math.floor((x - rim - gap) / scale), y: this.#flip(row) };
  }

  /** The way from `from` to the cell next to it, which may lie across a wrapped edge. */
  wayTo(from: Point, to: Point): Direction {
    const x = to.x - from.x;
    const y = this.#flip(to.y) - this.#flip(from.y);
    if (x !== 0) return x === 1 || x < -1 ? "right" : "left";
    return y === 1 || y < -1 ? "down" : "up";
  }

  /** The point on the border of `cell` that lies in the direction `way`. */
  borderOf({ x, y }: Point, way: Direction): Point {
    return { x: x + STEPS[way].x / 2, y: this.#flip(this.#flip(y) + STEPS[way].y / 2) };
  }

  /** Turns the board's y into a row counted from the top, and back. */
  #flip(y: number): number {
    return this.isYUp ? this.board.height - 1 - y : y;
  }
}
