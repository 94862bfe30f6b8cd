import assert from "node:assert/strict";
import { rgb } from "../../src/tui/colour.ts";
import { CanvasPainter } from "../../src/web/player/canvas_painter.ts";
import { draw, LOOKS } from "../support/screens.ts";

/** On a phone a cell is about 4 pixels wide, and a letter of the smallest font 7.2. */
const [CELL, FONT, LETTER] = [4, 12, 7.2];
const TILE = { bg: rgb(0xcc00cc) };

/** Paints `text`, and returns the distance in pixels from each of its letters to the next. */
function spacingOf(text, style) {
  const frame = draw(40, 1, (canvas) => canvas.text(15, 0, text, style), LOOKS.colour);
  const middles = [];
  const context = {
    canvas: { width: 40 * CELL, height: 2 * CELL },
    fillRect() {},
    fillText: (_glyph, x) => middles.push(x),
  };
  new CanvasPainter({ getContext: () => context }).paint(frame, FONT);
  return middles.slice(1).map((x, before) => Number((x - middles[before]).toFixed(1)));
}

Deno.test("on a phone, the words of a tile's label do not run into each other", () => {
  assert.deepEqual(spacingOf("↑E 9s", TILE), [LETTER, 2 * LETTER, LETTER]);
  assert.deepEqual(spacingOf("# 9s", TILE), [2 * LETTER, LETTER]);
});

Deno.test("single letters and a ruler's numbers stay over their own cells", () => {
  assert.deepEqual(spacingOf("1 2 3", TILE), [2 * CELL, 2 * CELL]);
  assert.deepEqual(spacingOf("10 11", {}), [LETTER, 4.8, LETTER]);
});
