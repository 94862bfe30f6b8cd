import assert from "node:assert/strict";
import { battleships } from "../../support/games.ts";
import { contextOf, draw, justNow, key, LOOKS, screenOf } from "../../support/screens.ts";
import { imported, play, rules } from "./positions.ts";

/** The game after seat 0 has fired at `cells`, with the last shot's events. */
function after(...cells) {
  const state = imported();
  const shots = cells.map(([row, column]) => rules.step(state, [{ row, column }, null]));
  const frameAt = (ageMs, look = LOOKS.plain, seat = 0) => {
    const context = contextOf(battleships, 2, { seat, events: justNow(shots.at(-1), ageMs) });
    const view = rules.view(state, seat);
    return draw(80, 23, (canvas) => screenOf(battleships).draw(canvas, view, context), look);
  };
  return { state, events: shots.at(-1), frameAt };
}

const SPLASH = [[2, 2]];
const EXPLOSION = [[1, 2]];
const SINKING = [[1, 2], [1, 3]];

/** The enemy's cells from a1 to e4 at each of `ages`, side by side. */
function film(cells, ...ages) {
  const frames = ages.map((ageMs) => after(...cells).frameAt(ageMs).rows().slice(1, 9));
  return frames[0].map((_, y) => frames.map((rows) => rows[y].slice(46, 66)).join("|") + "|");
}

Deno.test("a miss throws up spray, and leaves a peg", () => {
  assert.deepEqual(film(SPLASH, 100, 300, 600), [
    "┏~ ┓ ~   ~   ~   ~  |┏~ ┓ ~   ~   ~   ~  |┏~ ┓ ~   ~   ~   ~  |",
    "┗  ┛                |┗  ┛                |┗  ┛                |",
    " ~   XX  ~   ~   ~  | ~   XX  ~   ~   ~  | ~   XX  ~   ~   ~  |",
    "     XX             |     XX  ''         |     XX             |",
    " ~   ~  :::: ~   ~  | ~   ~ ' o  '~   ~  | ~   ~   o • ~   ~  |",
    "        :: :        |      '      '      |                    |",
    " o   ~   ~   ~   ~  | o   ~ ' '  '~   ~  | o   ~   ~   ~   ~  |",
    "                    |                    |                    |",
  ]);
});

Deno.test("a hit throws out sparks", () => {
  assert.deepEqual(film(EXPLOSION, 100, 400, 700), [
    "┏~ ┓ ~   ~   ~   ~  |┏~ ┓ ~   + + ~+  ~  |┏~ ┓ ~   ~   ~   ~  |",
    "┗  ┛     *  *       |┗  ┛ + +            |┗  ┛                |",
    " ~   XX**X* *~   ~  | ~   +X  XX  ~+  ~  | ~   XX  XX• ~   ~  |",
    "     XX**X* *       |     +X  XX     +   |     XX  XX         |",
    " ~   ~   **  ~   ~  | ~   ~ + ~  +~ + ~  | ~   ~   ~   ~   ~  |",
    "                    |       +            |                    |",
    " o   ~   ~   ~   ~  | o   ~   ~+  ~   ~  | o   ~   ~   ~   ~  |",
    "                    |                    |                    |",
  ]);
});

Deno.test("a ship explodes, and goes down in bubbles from where it was last hit", () => {
  assert.deepEqual(film(SINKING, 200, 1000, 1800), [
    "┏~ ┓ ~   ~  ** * ~  |┏~ ┓ ~   ~   ~   ~  |┏~ ┓ ~   ~   ~   ~  |",
    "┗  ┛   *  *     * * |┗  ┛                |┗  ┛                |",
    " ~  █XX██*X██XX▄ ~ *| ~  █XX██oX█O/O/ ~  | ~  ///////////• ~  |",
    "    █XX██*X██XX▀    |    █XX██Xo█////    |    ////////////    |",
    " ~   ~   *   ~   * *| ~   ~   ~   ~   ~  | ~   ~   ~   ~   ~  |",
    "           *** * *  |                    |                    |",
    " o   ~   ~   ~   ~  | o   ~   ~   ~   ~  | o   ~   ~   ~   ~  |",
    "                    |                    |                    |",
  ]);
});

Deno.test("each effect plays on the sea that was shot at, for both sides, and then stops", () => {
  const half = ({ bg }, side) => bg.filter((_, index) => +(index % 80 >= 40) === side);
  for (const cells of [SPLASH, EXPLOSION, SINKING]) {
    const { frameAt } = after(...cells);
    for (const seat of [0, 1]) {
      const [early, late, over] = [100, 300, 1800].map((age) => frameAt(age, LOOKS.colour, seat));
      assert.notDeepEqual(half(early, 1 - seat), half(late, 1 - seat));
      assert.deepEqual(half(early, seat), half(over, seat));
      assert.deepEqual([late.redrawInMs, over.redrawInMs], [50, Infinity]);
      const still = frameAt(0, { ...LOOKS.colour, motion: false }, seat);
      assert.deepEqual([still.glyphs, still.bg], [over.glyphs, over.bg]);
    }
  }
});

Deno.test("a shot is fired during an explosion", () => {
  const { state, events } = after(...EXPLOSION);
  const context = contextOf(battleships, 2, { events: justNow(events, 100) });
  const screen = screenOf(battleships);
  const { action } = [..."d2", "enter"]
    .map((name) => screen.handle(key(name), rules.view(state, 0), context)).at(-1);
  assert.equal(play(state, 0, action), null);
  assert.equal(rules.view(state, 0).target[1][3], "sunk");
});
