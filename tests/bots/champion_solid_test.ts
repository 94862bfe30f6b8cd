/** The champion's proof of safety with a solid tail, step by step. */

import * as fc from "fast-check";
import assert from "node:assert/strict";
import { besideTable } from "../../bots/_champion/floor.ts";
import { Planner } from "../../bots/_champion/planner.ts";
import { SpareCells } from "../../bots/_champion/spare_cells.ts";
import { Streets } from "../../bots/_champion/streets.ts";
import { sureRoute } from "../../bots/_champion/sure_route.ts";
import { Trail } from "../../bots/_champion/trail.ts";
import { PARAMS } from "../../bots/_champion/weights.ts";
import { hasSpareCells } from "./champion_invariants.ts";

const SIZES = [[6, 6], [8, 6], [7, 6], [6, 7]];
const anyWalk = fc.array(fc.tuple(fc.nat(1), fc.nat(2)), { maxLength: 90, size: "max" });

/** Walks the streets blindly, and stops at each meal with the cells visited, the last one first. */
function* meals(streets: Streets, walk: [number, number][]) {
  const visited = [2, 1, 0];
  const trail = new Trail(streets, visited, true);
  for (const [choice, hunger] of walk) {
    const exits = streets.exits(trail.head).filter((cell) => trail.freeIn(cell) <= 1);
    if (exits.length === 0) return;
    visited.unshift(exits[choice % exits.length]);
    trail.commit(visited[0]);
    if (hunger > 0) continue;
    const isSafe = new SpareCells(trail).suffice();
    const body = visited.slice(0, trail.length++);
    yield { trail, body, isSafe };
  }
}

function walkOnTrial(trail: Trail, route: number[]) {
  for (const cell of route) {
    assert.ok(trail.streets.linkBetween(trail.head, cell) >= 0 && trail.freeIn(cell) <= 1);
    trail.advance(cell);
  }
}

const freeCells = (trail: Trail) =>
  [...Array(trail.streets.area).keys()].filter((cell) => trail.freeIn(cell) <= 1);

Deno.test("its count of spare cells agrees with a plain one, on safe and unsafe positions", () => {
  const verdicts = new Set();
  const agrees = fc.property(anyWalk, (walk) => {
    for (const { body, isSafe } of meals(new Streets(8, 6), walk)) {
      const me = { body: body.map((cell) => ({ x: cell % 8, y: cell >> 3 })) };
      assert.equal(isSafe, hasSpareCells({ width: 8, height: 6, me }));
      verdicts.add(isSafe);
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 100 });
  assert.equal(verdicts.size, 2);
});

Deno.test("with enough spare cells, the sure route to any apple is in time and leaves enough", () => {
  const holds = fc.property(fc.constantFrom(...SIZES), anyWalk, ([width, height], walk) => {
    for (const { trail, isSafe } of meals(new Streets(width, height), walk)) {
      for (const apple of isSafe ? freeCells(trail) : []) {
        const route = sureRoute(trail, apple, true);
        assert.equal(route.indexOf(apple), route.length - 1);
        assert.ok(route.length < 2 * width * height);
        walkOnTrial(trail, route);
        assert.ok(new SpareCells(trail).suffice());
        trail.rewind(0);
      }
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 30 });
});

Deno.test("it fills the board though apples fall right before its head, or behind its tail", () => {
  const beforeHead = (trail, free) =>
    trail.streets.exits(trail.head).find((cell) => free.includes(cell)) ?? free[0];
  const behindTail = (trail, free) => free.find((cell) => trail.freeIn(cell) === 1) ?? free[0];
  for (const [width, height] of [...SIZES, [10, 10]]) {
    // Fair apples first, so that cells are shut in when the spiteful ones start.
    for (let fair = 0; fair < width * height; fair += 7) {
      for (const spite of [beforeHead, behindTail]) {
        const trail = new Trail(new Streets(width, height), [2, 1, 0], true);
        const planner = new Planner(trail, besideTable({ width, height, walls: [] }), PARAMS);
        for (let length = 3; length < width * height; length++) {
          trail.growTo(length);
          const free = freeCells(trail);
          const apple = length < fair ? free[length * 31 % free.length] : spite(trail, free);
          const route = planner.plan(apple);
          assert.equal(route.at(-1), apple);
          walkOnTrial(trail, route);
          trail.rewind(0);
          for (const cell of route) trail.commit(cell);
        }
      }
    }
  }
});

Deno.test("however it unrolls from the middle, it starts with enough spare cells", () => {
  for (const [width, height] of [...SIZES, [8, 8], [9, 10]]) {
    const streets = new Streets(width, height);
    let bodies = [[(height >> 1) * width + (width >> 1)]];
    // It shuns apples while it unrolls, so only its first move, which may be forced, can feed it.
    for (let length = 2; length <= 4; length++) {
      bodies = bodies.flatMap((body) => streets.exits(body[0]).map((cell) => [cell, ...body]));
      for (const body of length >= 3 ? bodies : []) {
        assert.ok(new SpareCells(new Trail(streets, body)).suffice());
      }
    }
  }
});
