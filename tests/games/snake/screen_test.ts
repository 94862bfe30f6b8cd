import assert from "node:assert/strict";
import { snake } from "../../../src/games/snake/mod.ts";
import { assertRows, contextOf, draw, key, screenOf } from "../../support/screens.ts";
import { position, rules } from "../../support/snake.ts";

const duel = () =>
  position("8x6", [
    { body: [[2, 0], [1, 0], [1, 1], [0, 1]], heading: "right" },
    { body: [[5, 5], [6, 5], [6, 4]], heading: "left" },
  ], [[2, 1], [4, 3]]);

Deno.test("without colour a character stands for two cells, and a head outranks an apple", () => {
  const view = rules.view(duel(), 0);
  assertRows(draw(20, 6, (canvas) => screenOf(snake).draw(canvas, view, contextOf(snake, 2))), [
    " Aa ANN      Bb BOB",
    "     ┌────────┐",
    "     │.:A     │",
    "     │    o   │",
    "     │     b: │",
    "     └────────┘",
  ]);
});

Deno.test("a held key does not fill the queue, and a reverse is not queued", () => {
  const [screen, view, queue] = [screenOf(snake), rules.view(duel(), 0), []];
  const table = contextOf(snake, 2, { queued: () => queue });
  for (const name of ["right", "left", "down", "down", "down", "up", "left", "up", "right"]) {
    const intent = screen.handle(key(name), view, table);
    if (intent !== null) queue.push(intent.action);
  }
  assert.deepEqual(queue, ["down", "left", "up"]);
  assert.deepEqual(screen.handle(key("W"), view, contextOf(snake, 2)), { seat: 1, action: "up" });
});
