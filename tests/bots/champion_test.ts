import * as fc from "fast-check";
import assert from "node:assert/strict";
import { Beam } from "../../bots/_champion/beam.ts";
import { besideTable } from "../../bots/_champion/floor.ts";
import { Planner } from "../../bots/_champion/planner.ts";
import { StepCost } from "../../bots/_champion/step_cost.ts";
import { Streets } from "../../bots/_champion/streets.ts";
import { sureRoute } from "../../bots/_champion/sure_route.ts";
import { Trail } from "../../bots/_champion/trail.ts";
import { PARAMS, weightsFor } from "../../bots/_champion/weights.ts";
import champion from "../../bots/champion.ts";
import greedy from "../../bots/greedy.ts";
import { safeMoves } from "../../src/games/snake/bot/mod.ts";
import { coil, position, rules, snakeSettings } from "../support/snake.ts";
import { newGame, playOut, playWatched } from "./snake_games.ts";

Deno.test("on two even sides it keeps its invariants, and eats within one lap, or two", () => {
  for (const [width, height, games] of [[6, 6, 20], [8, 6, 6], [6, 14, 3], [12, 12, 1]]) {
    for (const [tail, laps] of [["leaves", 1], ["solid", 2]]) {
      for (let seed = 0; seed < 2 * games; seed++) {
        const apples = seed < games ? "anywhere" : "reachable";
        const state = newGame({ size: `${width}x${height}`, apples, tail }, seed);
        const name = `${width}x${height}, ${tail}, ${apples}, seed ${seed}`;
        const { end, broken, longestFast } = playWatched(state);
        assert.deepEqual({ end, broken }, { end: "full", broken: 0 }, name);
        assert.ok(longestFast <= laps * width * height, name);
      }
    }
  }
});

Deno.test("any walk along the streets has a way on, and a sure route to every free cell", async () => {
  const sizes = fc.constantFrom([6, 6], [8, 6], [7, 6], [6, 7]);
  const steps = fc.array(fc.tuple(fc.nat(1), fc.nat(3)), { maxLength: 150, size: "max" });
  const walk = fc.property(sizes, steps, ([width, height], steps) => {
    const streets = new Streets(width, height);
    const trail = new Trail(streets, [2, 1, 0]);
    for (const [choice, hunger] of steps) {
      const exits = [...streets.target.subarray(2 * trail.head, 2 * trail.head + 2)]
        .filter((cell) => trail.freeIn(cell) <= 1);
      assert.ok(exits.length > 0);
      const next = exits[choice % exits.length];
      const eats = hunger === 0 && trail.freeIn(next) <= 0;
      trail.commit(next);
      if (eats) trail.length++;
    }
    for (let apple = 0; apple < streets.area; apple++) {
      if (trail.freeIn(apple) > 0) continue;
      const route = sureRoute(trail, apple, false);
      assert.equal(route.indexOf(apple), route.length - 1);
      assert.equal(new Set(route).size, route.length);
      for (const cell of route) {
        assert.ok(streets.linkBetween(trail.head, cell) >= 0 && trail.freeIn(cell) <= 1);
        trail.advance(cell);
      }
      trail.rewind(0);
    }
  });
  await fc.assert(walk, { seed: 1, numRuns: 200 });
});

Deno.test("planning leaves the snake as it was", () => {
  const trail = new Trail(new Streets(8, 8), [4, 3, 2, 1, 0]);
  const before = structuredClone([trail.head, trail.now, trail.enteredAt, trail.touchedAt]);
  assert.equal(
    new Planner(trail, besideTable({ width: 8, height: 8, walls: [] }), PARAMS).plan(42).at(-1),
    42,
  );
  assert.deepEqual([trail.head, trail.now, trail.enteredAt, trail.touchedAt], before);
});

Deno.test("the beam yields legal routes, the shortest first, and leaves the snake as it was", () => {
  // The body runs along the top wall and down the fourth column, which cuts the board in two.
  const body = [[0, 0], [1, 0], [2, 0], [3, 0], [3, 1], [3, 2], [3, 3], [3, 4], [3, 5], [3, 6]]
    .concat([[3, 7], [2, 7]]).map(([x, y]) => 8 * y + x).reverse();
  const trail = new Trail(new Streets(8, 8), body);
  const before = structuredClone([trail.head, trail.now, trail.enteredAt, trail.touchedAt]);
  const stepCost = new StepCost(trail);
  stepCost.reprice(weightsFor(PARAMS, body.length, 64, false));
  const beam = new Beam(trail, stepCost);
  const apple = 8 * 2 + 4;
  for (const width of [64, 4]) {
    const routes = [...beam.routesTo(apple, 30, width, 100)];
    assert.deepEqual([trail.head, trail.now, trail.enteredAt, trail.touchedAt], before);
    // The apple is 7 steps away, through a cell that the tail leaves just in time.
    assert.equal(routes[0].length, 7);
    assert.ok(routes.length > 1 && routes.at(-1).length <= 30);
    for (const links of routes) {
      const cells = links.map((link) => trail.streets.target[link]);
      assert.equal(cells.indexOf(apple), cells.length - 1);
      for (const cell of cells) {
        assert.ok(trail.streets.linkBetween(trail.head, cell) >= 0 && trail.freeIn(cell) <= 1);
        trail.advance(cell);
      }
      trail.rewind(0);
    }
  }
});

Deno.test("it fills the board whatever weights a tuner tries", async () => {
  const weight = fc.integer({ min: -20, max: 20 }).map((halves) => halves / 2);
  const weights = Object.keys(PARAMS).filter((name) => name !== "think");
  const params = fc.record(Object.fromEntries(weights.map((name) => [name, weight])));
  const tails = fc.constantFrom("leaves", "solid");
  const fills = fc.property(params, tails, fc.nat(), (params, tail, seed) => {
    const state = newGame({ size: "8x8", apples: "anywhere", tail }, seed);
    assert.equal(playOut(state, { ...champion, params }).end, "full");
  });
  await fc.assert(fills, { seed: 1, numRuns: 20 });
});

Deno.test("it fills 10x10 in under 1,000 steps on average, the same way each time", () => {
  const stepsFor = (seed) => playOut(newGame({ size: "10x10", apples: "anywhere" }, seed)).steps;
  const steps = Array.from({ length: 20 }, (_, seed) => stepsFor(seed));
  assert.ok(steps.reduce((sum, count) => sum + count) / steps.length < 1000);
  assert.equal(stepsFor(0), steps[0]);
});

Deno.test("it finds out that apples fall in its reach, and keeps them near", () => {
  const stepsWith = (apples) => playOut(newGame({ size: "20x20", apples }, 1)).steps;
  assert.ok(stepsWith("reachable") < 0.8 * stepsWith("anywhere"));
});

Deno.test("`think` sets how long it searches, and even none fills the board", () => {
  const [none, usual] = [0, 1].map((think) =>
    playOut(newGame({ size: "14x14", apples: "anywhere" }, 1), { ...champion, params: { think } })
  );
  assert.deepEqual([none.end, usual.end], ["full", "full"]);
  assert.ok(usual.steps < none.steps);
});

Deno.test("it fills boards with odd sides", () => {
  for (const size of ["7x6", "6x9", "7x7", "9x7"]) {
    for (let seed = 0; seed < 5; seed++) {
      const { end } = playOut(newGame({ size, apples: "anywhere" }, seed));
      assert.equal(end, "full", `${size}, seed ${seed}`);
    }
  }
});

Deno.test("it fills the board from a body that lies against the streets", () => {
  const body = coil(8, 30).map(([x, y]) => [7 - x, y]);
  assert.equal(playOut(position("8x8", [{ body, heading: "right" }], [[0, 7]])).end, "full");
});

Deno.test("taking over from another bot, it never passes up a safe move", () => {
  let filled = 0;
  for (let seed = 0; seed < 20; seed++) {
    const state = newGame({ size: "8x8", apples: "anywhere" }, seed);
    while (rules.outcome(state) === null && rules.scores(state)[0] < seed) {
      rules.step(state, [greedy.move(rules.view(state, 0))]);
    }
    playChecked(state);
    if (rules.outcome(state).end === "full") filled++;
  }
  assert.ok(filled >= 15, `filled ${filled} of 20`);
});

Deno.test("with no safe move it still answers", () => {
  const body = [[0, 0], [1, 0], [1, 1], [0, 1], [0, 2]];
  assert.equal(playOut(position("6x6", [{ body, heading: "left" }], [[5, 5]])).end, "wall");
});

Deno.test("in a duel it never passes up a safe move, and beats greedy more often than not", () => {
  const options = rules.options.parse(snakeSettings({ dualSize: "12x9", steps: "400" }));
  const wins = [0, 0];
  for (let seed = 0; seed < 10; seed++) {
    const state = rules.start(options, seed, ["bot", "bot"]);
    playChecked(state, greedy);
    const { winner } = rules.outcome(state);
    if (winner !== null) wins[winner]++;
  }
  assert.ok(wins[0] > wins[1], `${wins}`);
});

function playChecked(state, rival?) {
  const memory = champion.start(rules.view(state, 0));
  while (rules.outcome(state) === null) {
    const view = rules.view(state, 0);
    const [move, safe] = [champion.move(view, memory), safeMoves(view)];
    assert.ok(safe.length === 0 || safe.includes(move));
    rules.step(state, rival ? [move, rival.move(rules.view(state, 1))] : [move]);
  }
}
