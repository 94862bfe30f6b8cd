import assert from "node:assert/strict";
import { floodFill, nextCell, safeMoves, shortestPath } from "botcade/battlesnake";
import { playGame } from "botcade/engine";
import greedy from "../../../bots/battlesnake/greedy.ts";
import random from "../../../bots/battlesnake/random.ts";
import { placed } from "./pictures.ts";

Deno.test("safe moves know leaving tails, standing tails, deadly hazards and wrapped edges", () => {
  const safe = (setup) => safeMoves(placed(">v. A<. #..", setup).view(0));
  assert.deepEqual(safe({}), ["up", "down"]);
  assert.deepEqual(safe({ fed: [0] }), ["down"]);
  assert.deepEqual([safe({ health: [15] }), safe({ health: [16] })], [["up"], ["up", "down"]]);
  assert.deepEqual(safe({ ruleset: "wrapped" }), ["up", "down", "left"]);
});

Deno.test("paths and areas go round bodies, and across edges that wrap", () => {
  const [walled, wrapped] = ["standard", "wrapped"].map((ruleset) =>
    placed(".B.* A^.. ^^..", { ruleset, fed: [1] }).view(0)
  );
  assert.equal(shortestPath(walled, { x: 3, y: 2 }), null);
  assert.deepEqual(shortestPath(wrapped, { x: 3, y: 2 }), ["up", "left"]);
  assert.deepEqual(floodFill(walled, { x: 0, y: 2 }), [{ x: 0, y: 2 }]);
  assert.equal(floodFill(wrapped, { x: 0, y: 2 }).length, 8);
  assert.deepEqual(nextCell(wrapped, { x: 0, y: 1 }, "left"), { x: 3, y: 1 });
});

Deno.test("greedy beats random", async () => {
  let wins = 0;
  for (let seed = 0; seed < 20; seed++) {
    wins += Number((await playGame([greedy, random], { seed })).winner === 0);
  }
  assert.ok(wins >= 16, `${wins} of 20`);
});
