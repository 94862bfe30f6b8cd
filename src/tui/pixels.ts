import type { Canvas } from "./canvas.ts";
import type { Colour } from "./colour.ts";

/** Fills `canvas` with square pixels, two to a character, from `colourAt(x, y)`. */
export function drawPixels(canvas: Canvas, colourAt: (x: number, y: number) => Colour): void {
  const style = { fg: 0, bg: 0 };
  for (let row = 0; row < canvas.height; row++) {
    for (let x = 0; x < canvas.width; x++) {
      style.fg = colourAt(x, 2 * row);
      style.bg = colourAt(x, 2 * row + 1);
      canvas.put(x, row, style.fg === style.bg ? " " : "▀", style);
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
