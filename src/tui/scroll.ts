/** Scrolls lists and pages that are longer than their room. */

import type { Canvas } from "./canvas.ts";
import type { Hint } from "./footer.ts";
import { type Input, keyOf } from "./input.ts";
import { clamp } from "./numbers.ts";

const PAGE = 10;

const MOVES: Record<string, number> = {
  wheelup: -1,
  wheeldown: 1,
  pageup: -PAGE,
  pagedown: PAGE,
  home: -Infinity,
  end: Infinity,
};

/** Returns how many rows `input` moves through a list, or 0 if it is no such key. */
export function scrollBy(input: Input): number {
  const key = keyOf(input);
  return key === "up" ? -1 : key === "down" ? 1 : MOVES[key] ?? 0;
}

/** Which of a list's rows are in sight. */
export class Scroll {
  first = 0;
  #hidden = 0;

  /** Returns a scroll position with the row `selected` as near the middle as it can be. */
  static around(selected: number, count: number, height: number): Scroll {
    const scroll = new Scroll();
    scroll.first = Math.max(0, selected - (height >> 1));
    scroll.fit(count, height);
    return scroll;
  }

  get hasMoreAbove(): boolean {
    return this.first > 0;
  }

  get hasMoreBelow(): boolean {
    return this.first < this.#hidden;
  }

  get hints(): Hint[] {
    return this.#hidden > 0 ? [["↑↓", "scroll"]] : [];
  }

  /** Limits the scrolling to a list of `count` rows, of which `height` are in sight. */
  fit(count: number, height: number): void {
    this.#hidden = Math.max(0, count - height);
    this.first = Math.min(this.first, this.#hidden);
  }

  handle(input: Input): void {
    this.first = clamp(this.first + scrollBy(input), 0, this.#hidden);
  }

  /** Fits `rows` to `canvas`, calls `drawRow` for each one in sight, and draws the arrows. */
  draw<Row>(canvas: Canvas, rows: readonly Row[], drawRow: (row: Row, y: number) => void): void {
    this.fit(rows.length, canvas.height);
    rows.slice(this.first, this.first + canvas.height).forEach((row, y) => drawRow(row, y));
    this.drawArrows(canvas);
  }

  /** Draws an arrow at each end of `rows` beyond which the list goes on. */
  drawArrows(rows: Canvas): void {
    const style = { fg: rows.theme.muted };
    if (this.hasMoreAbove) rows.right(0, ["▲", style]);
    if (this.hasMoreBelow) rows.right(rows.height - 1, ["▼", style]);
  }
}
