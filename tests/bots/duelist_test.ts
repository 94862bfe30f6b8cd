import assert from "node:assert/strict";
import * as fc from "fast-check";
import { fromPicture, safeMoves } from "botcade/snake";
import { Field } from "../../bots/_duelist/field.ts";
import { stepsToHome } from "../../bots/_duelist/home.ts";
import { stanceOf } from "../../bots/_duelist/stance.ts";
import { Territory } from "../../bots/_duelist/territory.ts";
import duelist from "../../bots/duelist.ts";
import careful from "../support/careful_bot.ts";
import { coil, position, rules, snakeSettings } from "../support/snake.ts";
import territory from "../support/territory_bot.ts";

function opening(size, seed, seats) {
  const options = rules.options.parse(snakeSettings({ size, dualSize: size }));
  return rules.start(options, seed, Array(seats).fill("bot"));
}

/** Plays seat 0 for at most `steps`, and returns its moves. */
function play(state, steps, rival?) {
  const memory = duelist.start(rules.view(state, 0));
  const moves = [];
  while (moves.length < steps && rules.outcome(state) === null) {
    const move = duelist.move(rules.view(state, 0), memory);
    moves.push(move);
    rules.step(state, rival ? [move, rival(rules.view(state, 1))] : [move]);
  }
  return moves;
}

const straightOn = (view) => view.me.heading;
const row = (y, from, to) =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, i) => [from + i * Math.sign(to - from), y]);

Deno.test("the duelist dodges a rival that never swerves, even with an apple between them", () => {
  for (const gap of [1, 2, 3, 4, 5]) {
    const state = position("20x9", [
      { body: row(4, 6, 2), heading: "right" },
      { body: row(4, 7 + gap, 9 + gap), heading: "left" },
    ], [[7, 4], [19, 8]]);
    play(state, 30, straightOn);
    assert.equal(rules.outcome(state)?.winner, 0, `${gap} cells apart`);
  }
});

Deno.test("the duelist leaves an apple to shut in a rival that runs along the wall", () => {
  const state = position("20x10", [
    { body: row(1, 12, 1), heading: "right" },
    { body: row(0, 9, 2), heading: "right" },
  ], [[12, 3], [0, 9]]);
  play(state, 12, careful.move);
  assert.equal(rules.outcome(state)?.winner, 0);
});

Deno.test("the duelist does not follow the tail of a distant rival that is about to eat", () => {
  // The only way on from the apple below the head is the rival's tail, which is about to stay put.
  const state = position("30x8", [
    { body: [[1, 6], [0, 6], [0, 7]], heading: "right", length: 6 },
    { body: row(7, 26, 2), heading: "right", length: 26 },
  ], [[28, 7], [1, 7]]);
  assert.notEqual(play(state, 5, careful.move)[0], "down");
  assert.equal(rules.outcome(state), null);
});

Deno.test("the duelist leaves an apple in a dead end until it is open", () => {
  const body = [[3, 0], [3, 1], [2, 1], [1, 1], [0, 1], ...row(2, 0, 7)];
  const state = position("10x10", [{ body, heading: "up" }], [[1, 0]]);
  assert.equal(play(state, 60)[0], "right");
  assert.equal(rules.outcome(state), null);
  assert.ok(rules.scores(state)[0] > body.length - 3);
});

Deno.test("the duelist beats the careful bot on a small board, the same way each time", () => {
  for (const seed of [1, 2, 3]) {
    const [state, again] = [opening("14x10", seed, 2), opening("14x10", seed, 2)];
    const moves = play(state, Infinity, careful.move);
    assert.equal(rules.outcome(state).winner, 0);
    assert.deepEqual(play(again, 40, careful.move), moves.slice(0, 40));
  }
});

Deno.test("the duelist's stance follows its lead, the rival's pace and the steps left", () => {
  const stance = (mine, theirs, step, stepLimit = 5000) => {
    const snakes = { me: { length: mine }, rivals: [{ length: theirs }] };
    return stanceOf({ width: 80, height: 40, step, stepLimit, ...snakes });
  };
  assert.deepEqual([stance(6, 3, 500), stance(7, 3, 500)], ["race", "hold"]);
  assert.deepEqual([stance(35, 25, 1000), stance(125, 115, 4900)], ["race", "hold"]);
  assert.deepEqual([stance(15, 25, 1000), stance(105, 115, 4900)], ["race", "hunt"]);
  // A rival that rests on its lead can be caught.
  assert.equal(stance(3, 12, 3000), "race");
  assert.deepEqual([stance(30, 3, 900, null), stance(60, 3, 900, null)], ["race", "hunt"]);
});

Deno.test("the duelist stays short against a snake that only takes territory, and wins", () => {
  const state = opening("12x12", 1, 2);
  const search = territory.start(rules.view(state, 1));
  play(state, Infinity, (view) => territory.move(view, search));
  const [mine, theirs] = rules.scores(state);
  assert.equal(rules.outcome(state).winner, 0);
  assert.ok(mine < theirs + 10);
});

Deno.test("the duelist enters a dead end for an apple only if the game ends first", () => {
  const view = fromPicture(`
    # # # # . . . . . .
    . * . . A < < . . .
    # # # # . . . . . .
    . . . . . . . > > B
  `);
  const moveWith = (stepLimit) => duelist.move({ ...view, stepLimit }, duelist.start(view));
  assert.equal(moveWith(3), "left");
  assert.notEqual(moveWith(30), "left");
});

Deno.test("the duelist's home is the cell furthest from any wall", () => {
  const view = fromPicture(`
    . . . . . # . . . . *
    . . . . . # . . . . .
    . . . . . . . . # . .
    . . . . . # . . . . .
    A . . . . # . . . . .
  `);
  const field = new Field(view);
  const steps = stepsToHome(field);
  assert.deepEqual([3, 7].map((x) => steps[field.placeOf({ x, y: 2 })]), [0, 4]);
});

Deno.test("in a party, the duelist counts on no room that a second rival reaches first", () => {
  const scoreWith = (third) => {
    const view = fromPicture(`
      . . . . . . . . . . . *
      . . . . . . . . . . . .
      > > B . A . . ${third} . . . .
      . . . . ^ . . . . . . .
      . . . . ^ . . . . . . .
    `);
    const field = new Field(view);
    field.load(view);
    return new Territory(field).judge();
  };
  assert.ok(scoreWith("C") < scoreWith(".") - 1);
});

Deno.test("with no other way, the duelist follows the tail of a rival that it does not search", () => {
  const view = fromPicture(`
    A > > > C . *
    ^ B < < . . .
    ^ . . . . . .
  `);
  assert.equal(duelist.move(view, duelist.start(view)), "right");
});

Deno.test("alone, the duelist eats on boards of every shape", () => {
  for (const [size, apples] of [["6x6", 12], ["7x9", 20], ["6x200", 2], ["200x200", 1]]) {
    const state = opening(size, 1, 1);
    play(state, 250);
    assert.ok(rules.scores(state)[0] >= apples, `${size}: ${rules.scores(state)}`);
  }
});

Deno.test("the duelist takes the last cell of a board", () => {
  const state = position("6x6", [{ body: coil(6, 35), heading: "left" }], [[0, 5]]);
  play(state, 1);
  assert.equal(rules.outcome(state).end, "full");
});

Deno.test("the duelist makes a safe move if there is one, whatever steps it has missed", async () => {
  const side = fc.integer({ min: 6, max: 14 });
  const shown = fc.array(fc.boolean(), { minLength: 60, maxLength: 60 });
  await fc.assert(
    fc.property(side, side, fc.nat(9999), shown, (width, height, seed, shown) => {
      const state = opening(`${width}x${height}`, seed, 2);
      const memory = duelist.start(rules.view(state, 0));
      for (const isShown of shown) {
        if (rules.outcome(state) !== null) break;
        const view = rules.view(state, 0);
        const safe = safeMoves(view);
        const move = isShown ? duelist.move(view, memory) : careful.move(view);
        assert.ok(safe.length === 0 || safe.includes(move));
        rules.step(state, [move, careful.move(rules.view(state, 1))]);
      }
    }),
    { seed: 1, numRuns: 12 },
  );
});

Deno.test("a search leaves the field as it found it", () => {
  const state = opening("8x8", 1, 2);
  const memory = duelist.start(rules.view(state, 0));
  const fresh = new Field(rules.view(state, 0));
  for (let step = 0; step < 80 && rules.outcome(state) === null; step++) {
    const view = rules.view(state, 0);
    const move = duelist.move(view, memory);
    fresh.load(view);
    assert.deepEqual(memory.field, fresh);
    rules.step(state, [move, careful.move(rules.view(state, 1))]);
  }
});
