import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cellName, readCell } from "../../../src/games/battleships/rules/notation.ts";
import { seaWith } from "../../../src/games/battleships/rules/sea.ts";
import { battleships } from "../../support/games.ts";
import { contextOf, draw, key, screenOf } from "../../support/screens.ts";
import { play, rules, started } from "./positions.ts";

/** A screen for a person whose fleet is an L at a1, b1 and a2, and a boat at e5. */
function arranging(kinds = ["person", "bot"], seat = 0, settings = {}, dealt = "a1b1a2 e5") {
  const ships = dealt.split(" ").map((ship) => ship.match(/[a-z]\d+/g).map(readCell));
  const fleet = { ships: `${ships.length}`, blocks: `${ships.flat().length}` };
  const state = started({ ...fleet, ...settings }, 0, kinds);
  state.sides[seat].sea = seaWith(state.options, ships);
  const screen = screenOf(battleships);
  const context = contextOf(battleships, 2, { seat });
  const frame = () => draw(80, 23, (canvas) => screen.draw(canvas, view(), context));
  const view = () => rules.view(state, seat);
  const handle = (input) => screen.handle(input, view(), context);
  const press = (...keys) => keys.map((name) => handle(key(name))).at(-1);
  return {
    state,
    context,
    view,
    press,
    text: () => frame().rows().join("\n"),
    click(...target) {
      assert.ok(frame().hotspots.some((spot) => `${spot.target}` === `${target}`));
      return handle({ type: "click", target });
    },
    layout: () =>
      press("enter").action.ships.map((ship) => ship.map(cellName).sort().join("")).join(" "),
  };
}

Deno.test("keys choose, move and turn a ship, which stays on the board", () => {
  const { press, layout } = arranging();
  press("up", "left");
  assert.equal(layout(), "a1a2b1 e5");
  press("down", "down", "right", "r");
  assert.equal(layout(), "a3b3b4 e5");
  press("r", "r", "r", "tab", ..."1234".split("").map(() => "right"));
  assert.equal(layout(), "b3b4c3 h5");
  press("backtab", "left", "r");
  assert.equal(layout(), "a3b3b4 h5");
});

Deno.test("a click picks a ship up, and the next puts that cell of it down", () => {
  const { click, layout, text } = arranging();
  assert.match(click("own", 7, 7).refusal, /Click a ship to pick it up/);
  click("own", 0, 1);
  assert.match(text(), /Click where this ship should/);
  click("own", 6, 2);
  assert.equal(layout(), "b7b8c7 e5");
  click("own", 6, 1);
  click("turn");
  click("own", 0, 7);
  assert.equal(layout(), "g1h1h2 e5");
  assert.equal(click("fire").action.ships.length, 2);
});

Deno.test("a ship that cannot lie the other way is not turned", () => {
  const { press, layout } = arranging(undefined, 0, { rows: "5" }, "a1b1c1d1e1f1");
  assert.match(press("r").refusal, /too long/);
  assert.equal(layout(), "a1b1c1d1e1f1");
});

Deno.test("an illegal draft is marked and explained, and refused in turn and out of it", () => {
  for (const seat of [0, 1]) {
    const { state, press, text } = arranging(["person", "person"], seat);
    press("tab", "up", "up", "up", "up", "left", "left");
    assert.match(text(), /!![^]*Two ships touch at b1/);
    press("left");
    const { action, refusal } = press("enter");
    assert.match(refusal ?? play(state, seat, action), /overlap at b1/);
  }
});

Deno.test("the second seat may be ready first, and then sees its layout while it waits", () => {
  const { state, context, view, press, text } = arranging(["person", "person"], 1);
  const { action } = press("down", "enter");
  assert.ok(battleships.mayGiveEarly(view(), action));
  for (const other of ["ready", { row: 0, column: 0 }, { ships: action.ships.slice(1) }]) {
    assert.ok(!battleships.mayGiveEarly(view(), other));
  }
  context.queued = () => [action];
  const waiting = text();
  assert.match(waiting, /Waiting for ANN/);
  context.queued = () => [];
  assert.deepEqual([play(state, 0, "ready"), play(state, 1, action)], [null, null]);
  assert.equal(text(), waiting);
});

Deno.test("against the computer a typed cell fires at once, unless the layout was changed", () => {
  const shot = { seat: 0, action: { row: 6, column: 1 } };
  assert.deepEqual(arranging().press(..."b 7", "enter"), shot);
  const { press, layout } = arranging();
  press("w", "down", ..."b7");
  assert.equal(layout(), "a2a3b2 e5");
});

Deno.test("each random layout is new and legal, and any keys keep the fleet whole", () => {
  const keys = fc.array(fc.constantFrom("up", "down", "left", "right", "r", "tab", " "));
  fc.assert(
    fc.property(fc.constantFrom("free", "classic"), fc.nat(), keys, (fleet, seed, keys) => {
      const view = rules.view(started({ fleet }, seed, ["person", "bot"]), 0);
      const screen = screenOf(battleships);
      const after = (...keys) =>
        [...keys, "enter"].map((name) => screen.handle(key(name), view, contextOf(battleships, 2)))
          .at(-1).action;
      assert.match(rules.whyIllegal(view, after(...keys)) ?? "legal", /^(legal|Two ships)/);
      const [one, other] = [after(" "), after(" ")];
      assert.notDeepEqual(one, other);
      assert.equal(rules.whyIllegal(view, other), null);
    }),
    { seed: 1, numRuns: 40 },
  );
});
