/** Crops a game's frames for a page, since a picture for a terminal has wide empty margins. */

import { Frame, type Size } from "../../tui/canvas.ts";

/** No more empty rows than this stay between two parts of the picture. */
const WIDEST_GAP = 1;

/** A run of one row's cells. `from` and `to` are indices, in the frame and in the picture. */
interface Strip {
  from: number;
  to: number;
  length: number;
}

interface Crop extends Size {
  strips: Strip[];
}

/** The first and the last column of a part of the frame. */
type Columns = readonly [left: number, right: number];

/**
 * Crops frames of one size to the cells that are ever drawn. If `isStacked`, the parts left and
 * right of the widest empty gutter go one under the other, which suits a phone.
 */
export class Framing {
  readonly grid: Size;
  readonly #isStacked: boolean;
  readonly #drawn: Uint8Array;
  #crop: Crop;
  /** By cell of the frame, 1 if the crop includes it. */
  #placed = new Uint8Array();

  constructor(samples: readonly Frame[], isStacked: boolean) {
    this.grid = { width: samples[0].width, height: samples[0].height };
    this.#isStacked = isStacked;
    this.#drawn = new Uint8Array(this.grid.width * this.grid.height);
    for (const sample of samples) this.#note(sample);
    this.#crop = this.#makeCrop();
  }

  get size(): Size {
    return this.#crop;
  }

  get cellsDrawn(): number {
    return this.#drawn.reduce((count, cell) => count + cell, 0);
  }

  /** Crops `frame`. The crop changes only for a cell outside it, so the picture keeps still. */
  pictureOf(frame: Frame): Frame {
    if (!this.#note(frame)) this.#crop = this.#makeCrop();
    const { width, height, strips } = this.#crop;
    const picture = new Frame(width, height, frame.look);
    for (const { from, to, length } of strips) {
      picture.glyphs.splice(to, length, ...frame.glyphs.slice(from, from + length));
      for (const layer of ["fg", "bg", "attributes"] as const) {
        picture[layer].set(frame[layer].subarray(from, from + length), to);
      }
    }
    return picture;
  }

  /** Notes which cells `frame` draws. Returns whether the crop includes all of them. */
  #note({ glyphs, bg, attributes, look }: Frame): boolean {
    let fits = true;
    glyphs.forEach((glyph, index) => {
      if (glyph === " " && bg[index] === look.theme.background && attributes[index] === 0) return;
      this.#drawn[index] = 1;
      fits &&= this.#placed[index] === 1;
    });
    return fits;
  }

  #makeCrop(): Crop {
    const parts = this.#parts();
    const width = Math.max(1, ...parts.map(([left, right]) => right - left + 1));
    const strips: Strip[] = [];
    let top = 0;
    for (const [left, right] of parts) {
      const length = right - left + 1;
      for (const row of this.#rowsShown([left, right])) {
        const to = top++ * width + ((width - length) >> 1);
        strips.push({ from: row * this.grid.width + left, to, length });
      }
      top += WIDEST_GAP;
    }
    this.#placed = new Uint8Array(this.#drawn.length);
    for (const { from, length } of strips) this.#placed.fill(1, from, from + length);
    return { width, height: Math.max(1, top - WIDEST_GAP), strips };
  }

  #parts(): Columns[] {
    const { width, height } = this.grid;
    const used = upTo(width).filter((x) => upTo(height).some((y) => this.#drawn[y * width + x]));
    if (used.length === 0) return [];
    const gutters = used.slice(1).map((column, at) => column - used[at] - 1);
    const widest = Math.max(0, ...gutters);
    if (!this.#isStacked || widest < 2) return [[used[0], used.at(-1)!]];
    const at = gutters.indexOf(widest);
    return [[used[0], used[at]], [used[at + 1], used.at(-1)!]];
  }

  #rowsShown([left, right]: Columns): number[] {
    const { width, height } = this.grid;
    const used = upTo(height)
      .filter((y) => this.#drawn.subarray(y * width + left, y * width + right + 1).includes(1));
    return used.flatMap((row, at) => {
      const gap = Math.min(WIDEST_GAP, (used[at + 1] ?? row + 1) - row - 1);
      return upTo(1 + gap).map((below) => row + below);
    });
  }
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
