import assert from "node:assert/strict";
import { placed, started } from "./pictures.ts";

const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);
const nameOf = ({ x, y }) => `${x},${y}`;
const sorted = (names) => [...new Set(names)].sort().join(" ");
const boardsOf = (seats, settings = {}) =>
  SEEDS.map((seed) => started(seats, settings, seed).view(0).board);

Deno.test("four snakes start on the corner points or on the side points, stacked and full", () => {
  const boards = boardsOf(4);
  const starts = boards.map(({ snakes }) => sorted(snakes.map(({ head }) => nameOf(head))));
  assert.deepEqual([...new Set(starts)].sort(), ["1,1 1,9 9,1 9,9", "1,5 5,1 5,9 9,5"]);
  for (const { body, head, health } of boards[0].snakes) {
    assert.deepEqual([body, health], [[head, head, head], 100]);
  }
});

Deno.test("each snake has a food on an outer diagonal, and one lies on the centre", () => {
  const near = new Map();
  for (const { snakes, food } of boardsOf(8)) {
    assert.deepEqual([food.length, food.at(-1)], [9, { x: 5, y: 5 }]);
    snakes.forEach(({ head }, seat) => {
      near.set(nameOf(head), [...near.get(nameOf(head)) ?? [], nameOf(food[seat])]);
    });
  }
  assert.deepEqual([sorted(near.get("1,1")), sorted(near.get("9,5"))], ["0,2 2,0", "10,4 10,6"]);
});

Deno.test("a crowded board has only the centre's food, and constrictor starts with none", () => {
  assert.deepEqual(started(5, { size: "7x7" }).view(0).board.food, [{ x: 3, y: 3 }]);
  assert.deepEqual(started(2, { ruleset: "constrictor" }).view(0).board.food, []);
});

Deno.test("on other boards snakes start on even cells off the centre, if there are enough", () => {
  const heads = boardsOf(2, { size: "5x3" }).flatMap(({ snakes }) =>
    snakes.map(({ head }) => head)
  );
  assert.equal(sorted(heads.map(nameOf)), "0,0 0,2 1,1 2,0 2,2 3,1 4,0 4,2");
  assert.throws(() => started(5, { size: "3x3" }), /3x3 has room for 4 snakes/);
});

Deno.test("food makes up its minimum, but never on a snake or next to a head", () => {
  const state = placed(".... >A.. ....", { minimumFood: "99" });
  state.step(["right"]);
  assert.equal(sorted(state.view(0).board.food.map(nameOf)), "0,0 0,1 0,2 1,0 1,2 3,0 3,2");
});

Deno.test("a spawn chance of 1 gives no food, and one of 51 does in every other turn", () => {
  const spawned = (foodSpawnChance) =>
    SEEDS.reduce((sum, seed) => {
      const state = started(1, { size: "24x25", minimumFood: "0", foodSpawnChance }, seed);
      let eaten = 0;
      const turns = state.view(0).you.head.y > 12 ? "down" : "up";
      for (let turn = 0; turn < 10; turn++) eaten += state.step([turns]).length;
      return sum + state.view(0).board.food.length + eaten - 1;
    }, 0) / (10 * SEEDS.length);
  assert.equal(spawned("1"), 0);
  assert.ok(Math.abs(spawned("51") - 0.5) < 0.06);
});

Deno.test("royale takes one side at each period, until nothing is safe", () => {
  const settings = { ruleset: "royale", shrinkEveryNTurns: "2", hazardDamagePerTurn: "0" };
  const state = placed("..... ..... ..A.. ..^.. .....", settings);
  let safe = { width: 5, height: 5 };
  for (let turn = 1; turn <= 24; turn++) {
    state.step([["right", "down", "left", "up"][(turn - 1) % 4]]);
    const hazards = new Set(state.view(0).board.hazards.map(nameOf));
    assert.equal(hazards.size, state.view(0).board.hazards.length);
    const { width, height } = safe;
    const choices = turn % 2 === 1 || width * height === 0
      ? [safe]
      : [{ width: width - 1, height }, { width, height: height - 1 }];
    const cells = SEEDS.slice(0, 25).map((index) => ({ x: index % 5, y: Math.floor(index / 5) }))
      .filter((cell) => !hazards.has(nameOf(cell)));
    const [columns, rows] = ["x", "y"].map((axis) => new Set(cells.map((cell) => cell[axis])).size);
    safe = choices.find((choice) =>
      choice.width * choice.height === cells.length &&
      (cells.length === 0 || (choice.width === columns && choice.height === rows))
    );
    assert.ok(safe, `turn ${turn}`);
  }
  assert.equal(safe.width * safe.height, 0);
});
