import assert from "node:assert/strict";
import { key, LOOKS } from "../../support/screens.ts";
import { coil } from "../../support/snake.ts";
import { picture, pixelAt, placed, screenFor, textOf } from "./screens.ts";

/** One step on from a position on a board of 14x8. */
function after(body, heading, apple) {
  const state = placed("14x8", [{ body, heading }], [apple]);
  state.step([null]);
  return state;
}

const meal = () => after([[6, 4], [5, 4], [4, 4]], "right", [7, 4]);
const crash = () => after([[6, 0], [6, 1], [6, 2], [5, 2], [4, 2], [3, 2]], "up", [13, 7]);
const fullBoard = () => after(coil(14, 111), "left", [0, 7]);

/** The inside of the board at each of `times`, side by side. */
function film(state, times) {
  const frames = times.map((ageMs) => picture(screenFor(state, { ageMs }), LOOKS.plain, 16, 7));
  return [2, 3, 4, 5].map((y) => frames.map((frame) => frame.rows()[y].slice(1, -1)).join("|"));
}

Deno.test("a ring spreads from an apple that is eaten, and hides nothing", () => {
  assert.deepEqual(film(meal(), [0, 150, 200]), [
    "              |     + + +    |              ",
    "    * +++     |    *     +   |    *         ",
    "    '''A+     |    '''A  +   |    '''A      ",
    "              |    + ++ ++   |              ",
  ]);
});

Deno.test("a crash throws sparks and runs down the body, which keeps its length", () => {
  assert.deepEqual(film(crash(), [0, 200, 500, 750]), [
    "      A       |  +++ A + +   | +    A      +|      A       ",
    "   ''''       |   '''++++    |  ++'''   +   |   ''''       ",
    "              |              |   ++ +++ + + |              ",
    "             o|             o|             o|             o",
  ]);
});

Deno.test("light runs along a snake that has filled the board, and the title says so", () => {
  assert.deepEqual(film(fullBoard(), [1500, 3000]), [
    "+++++++++++:::|::::::::::::::",
    ":::::::::+++++|::::::::::::::",
    "::::::::::::::|::::::::::::::",
    "a:::::::::::::|a:::::::::::::",
  ]);
  assert.equal(screenFor(fullBoard()).triumph(), "PERFECT GAME");
  assert.equal(screenFor(crash()).triumph(), null);
});

Deno.test("that light repaints a cell in few of its frames", () => {
  const state = fullBoard();
  const shades = Array.from({ length: 60 }, (_, frame) => {
    const screen = screenFor(state, { ageMs: 50 * frame });
    return pixelAt(picture(screen, LOOKS.colour, 16, 7), 8, 7);
  });
  const changes = shades.filter((shade, frame) => frame > 0 && shade !== shades[frame - 1]);
  assert.equal(changes.length, 13);
});

Deno.test("only the meal that passes the best is marked, and the mark stays", () => {
  const state = after(coil(14, 8), "right", [8, 0]);
  const isMoving = (best) => picture(screenFor(state, { best, ageMs: 500 })).redrawInMs < Infinity;
  assert.deepEqual([0, 4, 5, 6].map(isMoving), [false, false, true, false]);
  const labelOf = (best) => /(NEW )?BEST \d+/.exec(textOf(screenFor(state, { best })))[0];
  assert.deepEqual([0, 4, 5, 6, 7].map(labelOf), [
    "BEST 6",
    "NEW BEST 6",
    "NEW BEST 6",
    "BEST 6",
    "BEST 7",
  ]);
});

Deno.test("a key counts during an effect", () => {
  const screen = screenFor(meal(), { ageMs: 50 });
  assert.equal(picture(screen).redrawInMs, 50);
  assert.deepEqual(screen.handle(key("up")), { seat: 0, action: "up" });
});

Deno.test("each effect ends in the picture that motion off shows at once", () => {
  for (const state of [meal(), crash(), fullBoard()]) {
    const over = picture(screenFor(state, { ageMs: 3000 }), LOOKS.colour);
    const still = picture(screenFor(state, { ageMs: 0 }), { ...LOOKS.colour, motion: false });
    assert.deepEqual([over.redrawInMs, still.redrawInMs], [Infinity, Infinity]);
    assert.deepEqual([over.glyphs, over.fg, over.bg], [still.glyphs, still.fg, still.bg]);
  }
});
