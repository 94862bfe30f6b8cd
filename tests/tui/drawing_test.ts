import assert from "node:assert/strict";
import xterm from "@xterm/headless";
import * as fc from "fast-check";
import { detectDepth } from "../../src/tui/capabilities.ts";
import { colourCode, rgb } from "../../src/tui/colour.ts";
import { THEME } from "../../src/tui/look.ts";
import { Menu } from "../../src/tui/menu.ts";
import { Painter } from "../../src/tui/painter.ts";
import { drawPopup } from "../../src/tui/popup.ts";
import { wrap } from "../../src/tui/text.ts";
import { assertRows, draw, key, LOOKS } from "../support/screens.ts";

Deno.test("a pop-up menu looks like one, and answers to keys and clicks", () => {
  const menu = new Menu(["RESUME", "RESTART", "EXIT"]);
  const frame = draw(21, 10, (canvas) => drawPopup(canvas, { title: "PAUSED", menu }));
  assertRows(frame, [
    "",
    "┌───── PAUSED ──────┐",
    "│                   │",
    "│   > 1  RESUME     │",
    "│     2  RESTART    │",
    "│     3  EXIT       │",
    "│                   │",
    "└───────────────────┘",
    "",
    "",
  ]);
  assert.equal(menu.handle({ type: "click", target: frame.targetAt(10, 4)! }), 1);
  assert.deepEqual(["up", "up", "enter", "1", "9"].map((name) => menu.handle(key(name))), [
    null,
    null,
    2,
    0,
    null,
  ]);
});

Deno.test("only what changed is sent", () => {
  const frames = ["score 10", "score 10", "score 11"].map((text) =>
    draw(20, 2, (canvas) => canvas.text(0, 1, text))
  );
  const painter = new Painter();
  painter.paint(null, frames[0]);
  assert.equal(painter.paint(frames[0], frames[1]), "");
  assert.equal(painter.paint(frames[1], frames[2]), "\x1b[2;8H1");
});

Deno.test("a terminal that is sent the differences shows each frame", async () => {
  const text = fc.constantFrom("abc", "界面", "e\u0301", "\x1b[2J", "▀ ", "   ");
  const stroke = fc.tuple(
    fc.integer({ min: -2, max: 11 }),
    fc.nat(2),
    text,
    fc.constantFrom(...Object.values(THEME)),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(stroke), { maxLength: 4 }), async (scenes) => {
      const terminal = new xterm.Terminal({ cols: 12, rows: 3, allowProposedApi: true });
      const painter = new Painter();
      let shown = null;
      for (const strokes of scenes) {
        const frame = draw(
          12,
          3,
          (canvas) => strokes.forEach(([x, y, text, bg]) => canvas.text(x, y, text, { bg })),
          LOOKS.colour,
        );
        await new Promise((resolve) => terminal.write(painter.paint(shown, frame), resolve));
        assertRows(
          frame,
          [0, 1, 2].map((y) => terminal.buffer.active.getLine(y).translateToString()),
        );
        shown = frame;
      }
      terminal.dispose();
    }),
    { seed: 2, numRuns: 100 },
  );
});

Deno.test("--ascii sends 7 bits, and NO_COLOR no colour", () => {
  const paint = (look) =>
    new Painter().paint(
      null,
      draw(9, 3, (canvas) => canvas.box().text(0, 0, "Zoë界", { fg: THEME.accent }), look),
    );
  assert.match(paint(LOOKS.ascii), /\+-------\+.*Zoe\?\?/);
  assert.doesNotMatch(paint(LOOKS.ascii), /\P{ASCII}/u);
  assert.deepEqual(paint(LOOKS.plain).match(/\[[\d;]*m/g), ["[0m"]);
});

Deno.test("true colour falls back to 256 and 16", () => {
  const codes = (["true", "256", "16"] as const).map((depth) =>
    colourCode(rgb(0xfe5e60), depth, "fg")
  );
  assert.deepEqual(codes, ["38;2;254;94;96", "38;5;203", "91"]);
  const depths = [{ COLORTERM: "truecolor" }, { TERM: "xterm-256color" }, { TERM: "linux" }, {
    NO_COLOR: "1",
    COLORTERM: "24bit",
  }]
    .map((env) => detectDepth((name) => env[name]));
  assert.deepEqual(depths, ["true", "256", "16", "none"]);
});

Deno.test("text wraps by columns", () => {
  assert.deepEqual(wrap("one two three\n\n界界界界", 7), ["one two", "three", "", "界界界", "界"]);
});
