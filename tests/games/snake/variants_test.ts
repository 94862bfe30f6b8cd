/** Parties, wrapped edges, solid tails and walls, in positions that are set up. */

import assert from "node:assert/strict";
import { loadGame, newGame } from "botcade/engine";
import { floodFill, neighbours, nextCell, safeMoves, shortestPath } from "botcade/snake";
import { levelText, position, rules, snakeSettings, snapshot } from "../../support/snake.ts";

const gameAt = (...args) => loadGame({ game: "snake", ...snapshot(...args) });
const going = (heading, ...body) => ({ heading, body });
const causes = (events) => events.filter(({ cause }) => cause).map(({ cause }) => cause);
const RING = going("left", [0, 0], [1, 0], [1, 1], [0, 1]);

Deno.test("three heads in one cell share a rank, below a survivor", () => {
  const three = [going("right", [2, 3]), going("left", [4, 3]), going("down", [3, 2])];
  const drawn = gameAt("8x8", three, [[3, 3]]);
  assert.deepEqual(causes(drawn.step([])), ["rival", "rival", "rival"]);
  assert.deepEqual(drawn.outcome, { winner: null, ranks: [0, 0, 0], end: "rival" });
  assert.deepEqual(drawn.scores, [0, 0, 0]);
  const won = gameAt("8x8", three.toSpliced(1, 0, going("up", [7, 7])), [[3, 3]]);
  won.step([]);
  assert.deepEqual(won.outcome, { winner: 1, ranks: [1, 0, 1, 1], end: "rival" });
});

for (const [name, x] of [["in one cell", 6], ["swapping cells", 7]]) {
  Deno.test(`a head-on across the wrapped edge, ${name}, kills both`, () => {
    const two = [going("left", [0, 2], [1, 2], [2, 2]), going("right", [x, 2], [x - 1, 2])];
    const duel = gameAt("8x6", two, [[3, 5]], { edges: "wrap" });
    duel.step([]);
    assert.deepEqual(duel.outcome, { winner: null, ranks: [0, 0], end: "rival" });
    const party = gameAt("8x6", [...two, going("up", [4, 0])], [[3, 5]], { edges: "wrap" });
    party.step([]);
    assert.deepEqual(party.outcome, { winner: 2, ranks: [1, 1, 0], end: "rival" });
    assert.deepEqual(party.view(2).me.head, { x: 4, y: 5 });
  });
}

Deno.test("two snakes that die in one step share a rank, and the others play on without them", () => {
  const rows = [3, 1, 0, 1, 5];
  const game = gameAt("10x8", rows.map((y, seat) => going("up", [seat, y])), [[9, 7]]);
  game.step([]);
  assert.deepEqual(causes(game.step([])), ["wall", "wall"]);
  assert.deepEqual([game.toAct, game.outcome], [[0, 4], null]);
  assert.deepEqual(game.view(0).rivals.map(({ head }) => head), [{ x: 4, y: 3 }]);
  // This is where seat 1 lay.
  assert.deepEqual(game.step(["right"]), []);
  game.step(["up"]);
  game.step([]);
  assert.deepEqual(game.outcome, { winner: 4, ranks: [1, 2, 4, 2, 0], end: "wall" });
});

Deno.test("at the step limit the living rank by length, above a longer snake that died", () => {
  const snakes = [[0, 9], [5, 4], [5, 6]]
    .map(([y, length], seat) => ({ ...going("up", [seat, y]), length }));
  const { settings, state } = snapshot("8x8", snakes, [[7, 7]]);
  const game = loadGame({ game: "snake", settings, state: { ...state, stepLimit: 101 } });
  game.step([]);
  assert.deepEqual(game.outcome, { winner: 2, ranks: [2, 1, 0], end: "limit" });
});

Deno.test("a party has no limit while a person lives, and the bots' limits after that", () => {
  const options = rules.options.parse(snakeSettings({ dualSize: "20x20", steps: "2" }));
  const state = rules.load(rules.save(rules.start(options, 1, ["person", "bot", "bot"])), options);
  for (let step = 0; step < 5; step++) rules.step(state, []);
  assert.equal(rules.outcome(state), null);
  assert.equal(rules.view(state, 1).stepLimit, null);
  rules.step(state, ["left"]);
  assert.deepEqual([rules.outcome(state).end, rules.outcome(state).ranks[0]], ["limit", 2]);
  assert.equal(rules.view(state, 1).stepLimit, 2);
});

Deno.test("a solid tail kills a head that follows it, its own or a rival's", () => {
  const chaser = going("up", [0, 3]);
  const leader = going("right", [2, 2], [1, 2], [0, 2]);
  for (const [tail, own, rival] of [["leaves", [], []], ["solid", ["body"], ["rival"]]]) {
    const alone = gameAt("6x6", [RING], [[5, 5]], { tail });
    assert.equal(safeMoves(alone.view(0)).includes("down"), tail === "leaves");
    assert.deepEqual(causes(alone.step(["down"])), own);
    assert.deepEqual(causes(gameAt("6x6", [chaser, leader], [[5, 5]], { tail }).step([])), rival);
  }
});

Deno.test("a level's snakes start on its marks in reading order, heading right, and die on its walls", () => {
  const game = newGame("snake", { seats: 2, options: { level: levelText(["  @#  ", "@     "]) } });
  const { width, height, me, rivals, walls, wraps, tail } = game.view(0);
  assert.deepEqual([width, height, walls, wraps, tail], [6, 2, [{ x: 3, y: 0 }], false, "leaves"]);
  assert.deepEqual([me.head, me.heading, rivals[0].head], [{ x: 2, y: 0 }, "right", {
    x: 0,
    y: 1,
  }]);
  assert.equal(game.view(1).walls, walls);
  assert.throws(() => walls[0].x++, TypeError);
  game.step([]);
  assert.deepEqual(game.outcome, { winner: 1, ranks: [1, 0], end: "wall" });
});

Deno.test("floor out of reach is wall, unless wrapped edges lead to it, and the rest can be filled", () => {
  const level = levelText(["@ # "]);
  const [walled, wrapped] = ["wall", "wrap"]
    .map((edges) => newGame("snake", { options: { level, edges } }));
  assert.deepEqual(walled.view(0).walls, [{ x: 2, y: 0 }, { x: 3, y: 0 }]);
  assert.deepEqual(wrapped.view(0).walls, [{ x: 2, y: 0 }]);
  walled.step([]);
  assert.equal(walled.outcome.end, "full");
});

Deno.test("the helpers go round walls and across wrapped edges", () => {
  const level = levelText(["@ #   ", "  #   ", "      "]);
  const [walled, wrapped] = ["wall", "wrap"]
    .map((edges) => gameAt("6x3", [going("up", [0, 0])], [[4, 0]], { level, edges }).view(0));
  assert.equal(shortestPath(walled, walled.apples).length, 8);
  assert.deepEqual(shortestPath(wrapped, wrapped.apples), ["left", "left"]);
  assert.deepEqual(safeMoves(wrapped), ["up", "right", "left"]);
  assert.deepEqual(neighbours(walled, { x: 1, y: 0 }), [{ x: 1, y: 1 }, { x: 0, y: 0 }]);
  assert.deepEqual(neighbours(wrapped, { x: 1, y: 0 })[0], { x: 1, y: 2 });
  const beyond = nextCell(wrapped.me.head, "left");
  assert.deepEqual(nextCell(wrapped.me.head, "left", wrapped), { x: 5, y: 0 });
  assert.deepEqual(shortestPath(wrapped, beyond), ["left"]);
  assert.deepEqual([walled, wrapped].map((view) => floodFill(view, beyond).length), [0, 15]);
  assert.deepEqual(floodFill(walled, { x: 2, y: 0 }), []);
});

Deno.test("a saved level outlives its redrawing, and a damaged one is refused", () => {
  const saved = newGame("snake", { seed: 1, options: { level: "garden" } }).save();
  const redrawn = loadGame({ ...saved, settings: { ...saved.settings, level: "thorns" } });
  assert.deepEqual(redrawn.view(0), loadGame(saved).view(0));
  const { walls } = saved.state;
  for (
    const [change, cause] of [
      [{ walls: undefined }, /walls differ from their setting/],
      [{ walls: walls.slice(1) }, /walls differ from the board's size/],
      [{ walls: walls.map((row) => "#".repeat(row.length)) }, /lies in a wall/],
      [{ wraps: true }, /edges differ/],
      [{ tail: "solid" }, /tail rule differs/],
    ]
  ) assert.throws(() => loadGame({ ...saved, state: { ...saved.state, ...change } }), cause);
});

Deno.test("the default game saves no new field", () => {
  assert.equal(
    Object.keys(rules.save(position("6x6", [RING], [[5, 5]]))).join(" "),
    "width height snakes apples stallAfter stepLimit step lastMeal outcome random",
  );
});
