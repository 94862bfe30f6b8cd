import type { Colour } from "./colour.ts";
import type { Look, Theme } from "./look.ts";
import { graphemes, isNarrow, printable, textWidth } from "./text.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point, Size {}

/** How a cell is drawn. Without `bg`, the cell keeps the background that it has. */
export interface Style {
  fg?: Colour;
  bg?: Colour;
  bold?: boolean;
  /** Swaps the two colours. It shows without colour too. */
  reverse?: boolean;
}

/** A run of text in one style. */
export type Span = string | readonly [text: string, style: Style];

/** What a click landed on: a name, then whatever numbers tell it from its neighbours. */
export type Target = readonly [name: string, ...place: number[]];

export const BOLD = 1;
export const REVERSE = 2;

/** One screenful of cells, by row. The right half of a wide character holds an empty glyph. */
export class Frame implements Size {
  readonly glyphs: string[];
  readonly fg: Int32Array;
  readonly bg: Int32Array;
  readonly attributes: Uint8Array;
  /** The areas that answer to the mouse. A later one lies on top of those before it. */
  hotspots: { area: Rect; target: Target }[] = [];
  /** How soon the frame must be drawn again, because something in it is animated. */
  redrawInMs = Infinity;

  constructor(readonly width: number, readonly height: number, readonly look: Look) {
    this.glyphs = new Array(width * height);
    this.fg = new Int32Array(width * height);
    this.bg = new Int32Array(width * height);
    this.attributes = new Uint8Array(width * height);
    this.clear();
  }

  clear(): void {
    this.glyphs.fill(" ");
    this.fg.fill(this.look.theme.text);
    this.bg.fill(this.look.theme.background);
    this.attributes.fill(0);
    this.hotspots = [];
    this.redrawInMs = Infinity;
  }

  targetAt(x: number, y: number): Target | null {
    return this.hotspots.findLast(({ area }) =>
      x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height
    )?.target ?? null;
  }

  rows(): string[] {
    return Array.from(
      { length: this.height },
      (_, y) => this.glyphs.slice(y * this.width, (y + 1) * this.width).join(""),
    );
  }
}

/** A part of a frame to draw on, with its own origin. Drawing outside it is dropped. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly look: Look;
  readonly theme: Theme;
  readonly #frame: Frame;
  readonly #area: Rect;

  constructor(frame: Frame, area: Rect = { x: 0, y: 0, width: frame.width, height: frame.height }) {
    this.#frame = frame;
    this.#area = area;
    this.width = area.width;
    this.height = area.height;
    this.look = frame.look;
    this.theme = frame.look.theme;
  }

  part(x: number, y: number, width: number, height: number): Canvas {
    return new Canvas(this.#frame, { x: this.#area.x + x, y: this.#area.y + y, width, height });
  }

  /** Returns the part of this size that lies in the middle. */
  middle(width: number, height: number): Canvas {
    return this.part((this.width - width) >> 1, (this.height - height) >> 1, width, height);
  }

  /** Returns this part moved up until it lies in `bounds`, and cut if it is taller. */
  raisedInto(bounds: Canvas): Canvas {
    const height = Math.min(this.height, bounds.height);
    const lowest = bounds.#area.y + bounds.height - height;
    return this.part(0, Math.min(0, lowest - this.#area.y), this.width, height);
  }

  /** Sets one cell to a glyph of one column that is known to be printable. */
  put(x: number, y: number, glyph: string, style: Style = {}): void {
    const index = this.#indexOf(x, y);
    if (index < 0) return;
    const { glyphs, fg, bg, attributes } = this.#frame;
    // Half of a wide character cannot be shown.
    if (glyphs[index] === "") glyphs[index - 1] = " ";
    if (glyphs[index + 1] === "") glyphs[index + 1] = " ";
    glyphs[index] = glyph;
    fg[index] = style.fg ?? this.theme.text;
    if (style.bg !== undefined) bg[index] = style.bg;
    attributes[index] = (style.bold ? BOLD : 0) | (style.reverse ? REVERSE : 0);
  }

  /** Returns the glyph that has been drawn at a cell, or null outside the canvas. */
  glyphAt(x: number, y: number): string | null {
    return this.#frame.glyphs[this.#indexOf(x, y)] ?? null;
  }

  /** Returns the style that a cell has been drawn in, or null outside the canvas. */
  styleAt(x: number, y: number): Required<Style> | null {
    const index = this.#indexOf(x, y);
    if (index < 0) return null;
    const { fg, bg, attributes } = this.#frame;
    const has = (attribute: number): boolean => (attributes[index] & attribute) !== 0;
    return { fg: fg[index], bg: bg[index], bold: has(BOLD), reverse: has(REVERSE) };
  }

  /** Writes any text safely, and returns the column after it. */
  text(x: number, y: number, text: string, style: Style = {}): number {
    if (isNarrow(text)) {
      for (let i = 0; i < text.length; i++) this.put(x + i, y, text[i], style);
      return x + text.length;
    }
    for (const glyph of graphemes(printable(text))) {
      const width = textWidth(glyph);
      if (width === 0) continue;
      const last = this.#indexOf(x + width - 1, y);
      if (last >= 0 && this.#indexOf(x, y) >= 0) {
        if (width === 2) this.put(x + 1, y, " ", style);
        this.put(x, y, glyph, style);
        if (width === 2) this.#frame.glyphs[last] = "";
      }
      x += width;
    }
    return x;
  }

  /** Writes `spans` one after another, and returns the column after them. */
  spans(x: number, y: number, spans: readonly Span[]): number {
    for (const span of spans) {
      x = typeof span === "string" ? this.text(x, y, span) : this.text(x, y, ...span);
    }
    return x;
  }

  /** Writes `spans` in the middle of row `y`. */
  centre(y: number, ...spans: Span[]): void {
    this.spans(Math.max(0, (this.width - spansWidth(spans)) >> 1), y, spans);
  }

  /** Writes `spans` against the right edge of row `y`. */
  right(y: number, ...spans: Span[]): void {
    this.spans(this.width - spansWidth(spans), y, spans);
  }

  fill(glyph: string, style: Style = {}): void {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) this.put(x, y, glyph, style);
    }
  }

  /** Draws a border along the edge, and returns the part inside it. */
  box(title = "", style: Style = { fg: this.theme.border }): Canvas {
    const line = "─".repeat(Math.max(0, this.width - 2));
    this.text(0, 0, `┌${line}┐`, style);
    this.text(0, this.height - 1, `└${line}┘`, style);
    for (const x of [0, this.width - 1]) this.part(x, 1, 1, this.height - 2).fill("│", style);
    if (title !== "") this.centre(0, [` ${title} `, { bold: true }]);
    return this.part(1, 1, this.width - 2, this.height - 2);
  }

  /** Makes a click on this part report `target`, so that a screen needs no hit test of its own. */
  hotspot(...target: Target): void {
    this.#frame.hotspots.push({ area: this.#area, target });
  }

  /** Returns where the latest hotspot for `target` lies on this canvas, or null if there is none. */
  areaOf(...target: Target): Rect | null {
    const area = this.#frame.hotspots
      .findLast((hotspot) => target.every((part, index) => hotspot.target[index] === part))?.area;
    return area ? { ...area, x: area.x - this.#area.x, y: area.y - this.#area.y } : null;
  }

  /** Asks for another frame within `ms`, for a picture that changes with time. */
  redrawIn(ms: number): void {
    this.#frame.redrawInMs = Math.min(this.#frame.redrawInMs, ms);
  }

  /** Removes the hotspots of all that has been drawn so far, as under a pop-up. */
  clearHotspots(): void {
    this.#frame.hotspots = [];
  }

  #indexOf(x: number, y: number): number {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return -1;
    const column = this.#area.x + x;
    const row = this.#area.y + y;
    const { width, height } = this.#frame;
    return column < 0 || row < 0 || column >= width || row >= height ? -1 : row * width + column;
  }
}

export function spansWidth(spans: readonly Span[]): number {
  return spans.reduce((sum, span) => sum + textWidth(typeof span === "string" ? span : span[0]), 0);
}

export function fits(needed: Size, room: Size): boolean {
  return needed.width <= room.width && needed.height <= room.height;
}
