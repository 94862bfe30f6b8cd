import assert from "node:assert/strict";
import { tictactoe } from "../../support/games.ts";
import { contextOf, draw, justNow, key, LOOKS, screenOf } from "../../support/screens.ts";
import { boardOf } from "./positions.ts";

const { rules } = tictactoe;
const STILL = { ...LOOKS.plain, motion: false };

/** The view and context of `picture`, `ageMs` after `cell` was marked. */
function moment(picture, cell, ageMs, changes = {}) {
  const state = { board: boardOf(picture), first: 0 };
  const events = justNow([{ type: "marked", seat: state.board[cell], cell }], ageMs);
  const outcome = rules.outcome(state);
  return [rules.view(state, 0), contextOf(tictactoe, 2, { events, outcome, ...changes })];
}

function frameOf(picture, cell, ageMs, look = LOOKS.plain) {
  const [view, context] = moment(picture, cell, ageMs);
  return draw(80, 23, (canvas) => screenOf(tictactoe).draw(canvas, view, context), look);
}

Deno.test("a mark grows from its middle, and a key meanwhile counts", () => {
  const mark = (frame) => frame.rows().slice(3, 7).map((row) => row.slice(3, 11));
  const at = (ageMs, look = LOOKS.plain) => frameOf("x.. ... ...", 0, ageMs, look);
  const whole = ["▀█▄  ▄█▀", "  ▀██▀  ", "  ▄██▄  ", "▄█▀  ▀█▄"];
  assert.deepEqual(mark(at(0)), ["        ", "   ▄▄   ", "   ▀▀   ", "        "]);
  assert.ok(at(0).redrawInMs <= 50);
  for (const over of [at(250), at(0, STILL)]) {
    assert.deepEqual([mark(over), over.redrawInMs], [whole, Infinity]);
  }
  const [view, context] = moment("x.. ... ...", 0, 50, { seat: 1 });
  assert.deepEqual(screenOf(tictactoe).handle(key("5"), view, context), { seat: 1, action: 4 });
});

Deno.test("the line is drawn from the last mark through the others", () => {
  const at = (cell, ageMs, look = LOOKS.plain) => frameOf("xxx oo. ...", cell, ageMs, look);
  const span = (frame) => [frame.rows()[5].indexOf("="), frame.rows()[5].lastIndexOf("=")];
  const spans = [200, 500, 750].map((ageMs) => span(at(0, ageMs)));
  assert.deepEqual(spans, [[-1, -1], [2, 19], [2, 37]]);
  assert.deepEqual(span(at(2, 500)), [20, 37]);
  for (const over of [at(0, 750), at(0, 0, STILL)]) {
    assert.deepEqual([span(over), over.redrawInMs], [[2, 37], Infinity]);
  }
});

Deno.test("a draw spreads two bars, and leaves every mark whole", () => {
  const at = (ageMs) => frameOf("xox xoo oxx", 8, ageMs);
  const bars = (frame) => frame.rows().flatMap((row, y) => row.includes("D  R  A  W") ? y : []);
  const marks = (frame) => frame.rows().map((row) => row.replace(/[^▀▄█]/g, " "));
  assert.deepEqual([bars(at(250)), bars(at(750))], [[], [8, 15]]);
  assert.deepEqual([marks(at(750)), at(750).redrawInMs], [marks(at(250)), Infinity]);
});

Deno.test("the summary names the line, and speaks to a person who plays alone", () => {
  const summary = (picture, seats = [true, true], name = "ANN") =>
    screenOf(tictactoe).summary(...moment(picture, 0, 0, {
      seats: seats.map((here, seat) => ({ name: [name, "BOB"][seat], kind: "person", here })),
    }));
  assert.deepEqual(summary("xxx oo. ...", [true, false]), ["You took the top row."]);
  assert.deepEqual(summary("xxo x.o ..o", [true, false]), ["BOB took the right column."]);
  assert.deepEqual(summary("xox oxo xox"), ["ANN took both diagonals."]);
  assert.deepEqual(summary("oxo xxx oxo", [true, true], "Wolfgang Amadeus"), [
    "Wolfgang Amadeus took the",
    "middle row and the middle",
    "column.",
  ]);
});
