import assert from "node:assert/strict";
import { key, LOOKS } from "../../support/screens.ts";
import { game, picture, placed, screenFor, started, textOf } from "./screens.ts";

/** Four snakes go right on rows 0, 10, 20 and 30, each one longer than the last. */
function party() {
  const snakes = [0, 1, 2, 3].map((seat) => ({
    body: Array.from({ length: 3 + seat }, (_, back) => [6 - back, 10 * seat]),
    heading: "right",
  }));
  return placed("80x40", snakes, [[0, 39], [1, 39], [2, 39], [3, 39]]);
}

/** Seat 0 hits the wall, and so long ago that no event tells of it. */
function withOneOut() {
  const state = party();
  state.step(["up", null, null, null]);
  for (let step = 0; step < 40; step++) state.step([null, null, null, null]);
  return state;
}

function playOut(state, turns) {
  while (state.outcome === null) {
    state.step(turns.map((turn, seat) => state.toAct.includes(seat) ? turn : null));
  }
}

Deno.test("each snake keeps its letter after another has left, from whichever seat it is seen", () => {
  for (const seat of [0, 1, 3]) {
    const rows = picture(screenFor(withOneOut(), { people: [seat] })).rows();
    assert.equal(rows[0].trim(), "A× ANN (0)   B BOB (1)   C CY (2)   D DEE (3)");
    assert.deepEqual([2, 7, 12, 17].map((y) => rows[y].slice(40, 48).trim()), [
      "",
      "'''B",
      "''''C",
      "'''''D",
    ]);
  }
});

Deno.test("in colour a letter goes beside each head, and with room the legend is a list", () => {
  const screen = screenFor(withOneOut(), { people: [2] });
  const rows = picture(screen, LOOKS.colour).rows();
  assert.deepEqual([6, 11, 16].map((y) => rows[y][47]), ["B", "C", "D"]);
  assert.match(
    textOf(screen, LOOKS.colour, 120),
    /3 of 4 left[^]*A× ANN +OUT +0[^]*B BOB +1[^]*C CY +YOU +2/,
  );
});

Deno.test("eight long names fit one row", () => {
  const seats = Array.from({ length: 8 }, (_, seat) => {
    return { name: "a very long name", kind: "bot", here: seat === 7 };
  });
  const [legend] = picture(screenFor(started(8), { seats })).rows();
  assert.match(legend, /^ +A 0 +B 0 .* H YOU \(0\) *$/);
});

Deno.test("at the start each person's snake is labelled, in every look", () => {
  for (const look of Object.values(LOOKS)) {
    for (let seat = 0; seat < 8; seat++) {
      const board = picture(screenFor(started(8), { people: [seat] }), look).rows().slice(1);
      assert.match(board.join("\n"), / YOU /);
    }
    const board = picture(screenFor(started(8), { people: [1, 2] }), look).rows().slice(1);
    assert.match(board.join("\n"), / P2 [^]* P1 /);
  }
});

Deno.test("the first person has player 1's keys, the second player 2's, and one alone both", () => {
  const seatsFor = (people) =>
    ["down", "s"].map((name) => screenFor(withOneOut(), { people }).handle(key(name))?.seat);
  assert.deepEqual(seatsFor([1, 3]), [1, 3]);
  assert.deepEqual(seatsFor([2]), [2, 2]);
  assert.deepEqual(seatsFor([0, 2]), [undefined, 2]);
  assert.deepEqual(seatsFor([]), [undefined, undefined]);
  assert.equal(screenFor(withOneOut(), { people: [1, 3] }).handle(key("a")), null);
});

Deno.test("a snake that is out crumbles away, and the last to die stays on the board", () => {
  const state = party();
  state.step(["up", null, null, null]);
  const top = (ageMs) => picture(screenFor(state, { ageMs })).rows()[2].slice(1, 9).trim();
  assert.deepEqual([top(0), top(750)], ["+++", ""]);
  playOut(state, [null, "up", "up", null]);
  const text = picture(screenFor(state)).rows().slice(1).join("\n");
  assert.deepEqual(text.match(/[A-D]/g), ["C", "D"]);
});

Deno.test("the summary ranks every snake", () => {
  const state = withOneOut();
  playOut(state, [null, "up", "down", null]);
  assert.deepEqual(screenFor(state).summary(), [
    "1st  D DEE  3",
    "2nd  C CY   2",
    "3rd  B BOB  1",
    "4th  A ANN  0",
  ]);
});

Deno.test("a person whose snake is out is not told how to steer", () => {
  const named = (people) => screenFor(withOneOut(), { people }).hints().map(([, name]) => name);
  assert.deepEqual([named([0]), named([1]), named([0, 2])], [[], ["steer"], ["CY"]]);
});

Deno.test("a duel fills a window of 160x50, and heads at the window's edge are pointed at", () => {
  const state = started(2);
  for (let step = 0; step < 10; step++) state.step([null, null]);
  assert.match(textOf(screenFor(state), LOOKS.plain, 160, 49), /─{160}/);
  assert.match(textOf(screenFor(state)), /◄ YOU[^]*BOB ►/);
});

Deno.test("a party that is left to bots shows its step limit", () => {
  const state = game.start(game.options.initial, 1, ["bot", "bot", "bot"]);
  assert.match(textOf(screenFor(state, { people: [] })), /step 0 of 5000, then the longest wins/);
});
