import type { Canvas } from "./canvas.ts";
import type { Colour } from "./colour.ts";

/**
 * Fills `canvas` with square pixels, two to a character, from `colourAt(x, y)`. The colours in
 * `grounds` are drawn as background where they can be, which saves changing it.
 */
export function drawPixels(
  canvas: Canvas,
  colourAt: (x: number, y: number) => Colour,
  grounds: readonly Colour[] = [],
): void {
  const style = { fg: 0, bg: 0 };
  for (let row = 0; row < canvas.height; row++) {
    for (let x = 0; x < canvas.width; x++) {
      const upper = colourAt(x, 2 * row);
      const lower = colourAt(x, 2 * row + 1);
      const isFlipped = grounds.includes(upper);
      style.fg = isFlipped ? lower : upper;
      style.bg = isFlipped ? upper : lower;
      canvas.put(x, row, upper === lower ? " " : isFlipped ? "▄" : "▀", style);
    }
  }
}

/** Pixels to paint on in any order. Painting outside it is dropped. */
export class Bitmap {
  readonly #pixels: Int32Array;

  constructor(readonly width: number, readonly height: number, colour: Colour) {
    this.#pixels = new Int32Array(width * height).fill(colour);
  }

  copy(): Bitmap {
    const copy = new Bitmap(this.width, this.height, 0);
    copy.#pixels.set(this.#pixels);
    return copy;
  }

  at(x: number, y: number): Colour {
    return this.#pixels[y * this.width + x];
  }

  /** Paints a square with its top left corner at `x`, `y`. */
  paint(x: number, y: number, colour: Colour, side = 1): void {
    for (let row = Math.max(0, y); row < Math.min(this.height, y + side); row++) {
      for (let column = Math.max(0, x); column < Math.min(this.width, x + side); column++) {
        this.#pixels[row * this.width + column] = colour;
      }
    }
  }

  /** Paints the pixels whose middles lie within `radius` of the point `x`, `y`. */
  paintDisc(x: number, y: number, radius: number, colour: Colour): void {
    for (let row = Math.floor(y - radius); row < y + radius; row++) {
      for (let column = Math.floor(x - radius); column < x + radius; column++) {
        if (Math.hypot(column + 0.5 - x, row + 0.5 - y) <= radius) this.paint(column, row, colour);
      }
    }
  }
}

/** A picture as rows of letters, each standing for a colour. Any other letter is the background. */
export interface Sprite {
  rows: readonly string[];
  colours: Readonly<Record<string, Colour>>;
}

/** Draws `sprite` in the middle of `canvas`, with each of its pixels `scale` wide. */
export function drawSprite(canvas: Canvas, sprite: Sprite, scale: number, mirrored: boolean): void {
  const { rows, colours } = sprite;
  const area = canvas.middle(rows[0].length * scale, Math.ceil(rows.length * scale / 2));
  drawPixels(area, (x, y) => {
    const column = Math.floor((mirrored ? area.width - 1 - x : x) / scale);
    return colours[rows[Math.floor(y / scale)]?.[column]] ?? canvas.theme.background;
  });
}
