import assert from "node:assert/strict";
import greedy from "../../bots/greedy.ts";
import { position, rules } from "../support/snake.ts";

function moveAgainst(rivalHeadX) {
  const state = position("12x6", [
    { body: [[3, 2], [2, 2], [1, 2]], heading: "right" },
    { body: [[rivalHeadX, 2], [rivalHeadX + 1, 2], [rivalHeadX + 2, 2]], heading: "left" },
  ], [[4, 2], [11, 5]]);
  return greedy.move(rules.view(state, 0));
}

Deno.test("greedy takes an apple unless a rival's head can enter its cell too", () => {
  assert.equal(moveAgainst(6), "right");
  assert.match(moveAgainst(5), /^(up|down)$/);
});
