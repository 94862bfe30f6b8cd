/** Paints a frame of terminal cells on a browser's canvas. */

import { BOLD, type Frame, REVERSE } from "../../tui/canvas.ts";
import type { Colour } from "../../tui/colour.ts";
import type { Look } from "../../tui/look.ts";
import { clamp } from "../../tui/numbers.ts";
import { cellColours } from "../../tui/themes.ts";
import { cssColour } from "../css_colour.ts";
import { BLOCKS, SHAPES } from "./glyph_shapes.ts";

const FONTS = `ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace`;
/** How wide a letter of those fonts is, as a share of the font's size. */
const LETTER_WIDTH = 0.6;
/** How far the baseline lies below the middle of a row, as a share of the font's size. */
const BASELINE = 0.34;
/** The cache of colours is emptied at this size, since effects keep blending new ones. */
const CACHE_SIZE = 2 ** 14;

interface Colours {
  ink: string;
  ground: string;
}

export class CanvasPainter {
  readonly #context: CanvasRenderingContext2D;
  readonly #cache = new Map<string, Colours>();

  constructor(canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext("2d")!;
  }

  /** Fills the canvas with `frame`. Every edge of a cell falls on a whole pixel. */
  paint(frame: Frame, smallestFont: number): void {
    const context = this.#context;
    const { width, height } = context.canvas;
    const left = (column: number): number => Math.round(column * width / frame.width);
    const top = (row: number): number => Math.round(row * height / frame.height);
    const cells = Array.from({ length: frame.width * frame.height }, (_, index) => {
      const [column, row] = [index % frame.width, Math.floor(index / frame.width)];
      const span = frame.glyphs[index + 1] === "" ? 2 : 1;
      const [x, y] = [left(column), top(row)];
      const box = { x, y, width: left(column + span) - x, height: top(row + 1) - y };
      return { index, box, ...this.#coloursAt(frame, index) };
    });

    const { ground: paper } = this.coloursOf(frame.look, frame.look.theme.text);
    context.fillStyle = paper;
    context.fillRect(0, 0, width, height);
    // All backgrounds are painted before any glyph, since a letter may reach into the next cell.
    for (const { box, ground } of cells) {
      if (ground === paper) continue;
      context.fillStyle = ground;
      context.fillRect(box.x, box.y, box.width, box.height);
    }
    context.textAlign = "center";
    const cellWidth = width / frame.width;
    const fontSize = Math.max(smallestFont, cellWidth / LETTER_WIDTH);
    // Letters that are wider than their cells spread out from the middle of their label.
    const spread = fontSize * LETTER_WIDTH - cellWidth;
    let weight = "";
    for (const { index, box, ink, ground } of cells) {
      const glyph = frame.glyphs[index];
      if (glyph === " " || glyph === "") continue;
      context.fillStyle = ink;
      const shape = SHAPES.get(glyph);
      if (shape !== undefined) {
        shape(context, box, ground);
        continue;
      }
      const wanted = frame.attributes[index] & BOLD ? "bold" : "normal";
      if (wanted !== weight) context.font = `${weight = wanted} ${fontSize}px ${FONTS}`;
      const { first, last } = spread > 0 ? labelAt(frame, index) : { first: index, last: index };
      const overhang = spread * (last - first + 1) / 2;
      const roomLeft = left(first % frame.width);
      const roomRight = width - left(last % frame.width + 1);
      const shift = spread * (index - (first + last) / 2) + Math.max(0, overhang - roomLeft) -
        Math.max(0, overhang - roomRight);
      const middle = clamp(box.y + box.height / 2, fontSize / 2, height - fontSize / 2);
      const baseline = middle + BASELINE * fontSize;
      context.fillText(glyph, box.x + box.width / 2 + shift, Math.round(baseline));
    }
  }

  /** Returns a foreground and a background as CSS colours, in the theme of `look`. */
  coloursOf(look: Look, fg: Colour, bg = look.theme.background, isPixel = false): Colours {
    const key = `${look.themeName} ${fg} ${bg} ${isPixel}`;
    if (!this.#cache.has(key)) {
      if (this.#cache.size === CACHE_SIZE) this.#cache.clear();
      const shown = cellColours(look, fg, bg, isPixel);
      this.#cache.set(key, { ink: cssColour(shown.fg ?? fg), ground: cssColour(shown.bg ?? bg) });
    }
    return this.#cache.get(key)!;
  }

  #coloursAt({ look, glyphs, fg, bg, attributes }: Frame, index: number): Colours {
    const { ink, ground } = this.coloursOf(look, fg[index], bg[index], BLOCKS.has(glyphs[index]));
    return attributes[index] & REVERSE ? { ink: ground, ground: ink } : { ink, ground };
  }
}

/**
 * Finds the label round `index`: the letters that stand together on one row and one background. On
 * a tile it goes on over a space, unless that is between single letters, which mark separate cells.
 */
function labelAt(
  { glyphs, bg, width, look }: Frame,
  index: number,
): { first: number; last: number } {
  const isOnTile = bg[index] !== look.theme.background;
  const isBeside = (other: number): boolean =>
    Math.floor(other / width) === Math.floor(index / width) && bg[other] === bg[index];
  const isLetter = (other: number): boolean =>
    isBeside(other) && glyphs[other] !== " " && !SHAPES.has(glyphs[other]);
  const isInnerSpace = (other: number): boolean =>
    isOnTile && isBeside(other) && glyphs[other] === " " &&
    isLetter(other - 1) && isLetter(other + 1) && (isLetter(other - 2) || isLetter(other + 2));
  const belongs = (other: number): boolean => isLetter(other) || isInnerSpace(other);
  let [first, last] = [index, index];
  while (belongs(first - 1)) first--;
  while (belongs(last + 1)) last++;
  return { first, last };
}
