import assert from "node:assert/strict";
import * as fc from "fast-check";
import { playGame } from "botcade/engine";
import { DIRECTIONS, safeMoves } from "botcade/snake";
import champion from "../../bots/champion.ts";
import cycle from "../../bots/cycle.ts";
import duelist from "../../bots/duelist.ts";
import greedy from "../../bots/greedy.ts";
import medium from "../../bots/medium.ts";
import random from "../../bots/random.ts";
import { anySetup, playThrough } from "../games/snake/random_games.ts";
import { levelText, position, rules } from "../support/snake.ts";

const COURT = levelText([
  "            ",
  " @          ",
  "   ##  ##   ",
  "   #    #   ",
  "            ",
  "   #    #   ",
  "   ##  ##   ",
  "            ",
  "            ",
]);

for (const [name, bot] of Object.entries({ random, greedy, medium, cycle, duelist, champion })) {
  Deno.test(`${name} makes a safe move if there is one, with any level, edges, tail and seats`, async () => {
    const property = fc.property(anySetup, (setup) => {
      for (const { game, moves } of playThrough(setup, bot)) {
        if (game.steps * setup.seats > 60) break;
        for (const seat of game.toAct) {
          const safe = safeMoves(game.view(seat));
          assert.ok((safe.length > 0 ? safe : DIRECTIONS).includes(moves[seat]));
        }
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
}

async function totalScore(bot, options) {
  let total = 0;
  for (const seed of [1, 2, 3]) total += (await playGame([bot], { seed, options })).scores[0];
  return total;
}

Deno.test("alone among walls, champion and duelist eat more than greedy", async () => {
  for (const variant of [{}, { edges: "wrap", tail: "solid" }]) {
    const options = { level: COURT, steps: 600, ...variant };
    const baseline = await totalScore(greedy, options);
    for (const bot of [champion, duelist]) assert.ok(await totalScore(bot, options) > baseline);
  }
});

Deno.test("cycle and champion fill an empty board with wrapped edges and a solid tail", async () => {
  const options = { size: "8x6", edges: "wrap", tail: "solid" };
  for (const bot of [cycle, champion]) assert.equal(await totalScore(bot, options), 3 * 45);
});

Deno.test("bots that fear a head-on see it coming across the wrapped edge", () => {
  const mine = { body: [[0, 2], [1, 2], [2, 2]], heading: "left" };
  const theirs = { body: [[10, 2], [9, 2], [8, 2]], heading: "right" };
  const state = position("12x6", [mine, theirs], [[11, 2]], { edges: "wrap" });
  const view = rules.view(state, 0);
  for (const bot of [greedy, medium, duelist, champion]) {
    assert.match(bot.move(view, bot.start?.(view)), /^(up|down)$/);
  }
});

Deno.test("medium leaves the nearest apple only if a rival will reach it first", () => {
  const moveAgainst = (rivalX) => {
    const state = position("30x6", [
      { body: [[10, 3], [10, 4]], heading: "up" },
      { body: [[rivalX, 3]], heading: "left" },
    ], [[4, 3], [15, 3]]);
    return medium.move(rules.view(state, 0));
  };
  assert.deepEqual([moveAgainst(18), moveAgainst(29)], ["left", "right"]);
});
