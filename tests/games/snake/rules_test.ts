import assert from "node:assert/strict";
import { copyBoard, floodFill, neighbours, safeMoves, shortestPath } from "botcade/snake";
import cycle from "../../../bots/cycle.ts";
import greedy from "../../../bots/greedy.ts";
import { Random } from "../../../src/core/random.ts";
import {
  coil,
  type Placement,
  position,
  rules,
  snakeSettings,
  snapshot,
} from "../../support/snake.ts";

const start = (changes, seats, seed = 1) =>
  rules.start(rules.options.parse(snakeSettings(changes)), seed, seats);
const cells = (list) => list.map(({ x, y }) => [x, y]);

Deno.test("a snake unrolls from the middle, and ignores an order to reverse", () => {
  const state = start({ size: "9x7" }, ["person"]);
  assert.deepEqual(cells(rules.view(state, 0).me.body), [[4, 3]]);
  rules.step(state, ["down"]);
  rules.step(state, [null]);
  assert.deepEqual(cells(rules.view(state, 0).me.body), [[4, 1], [4, 2], [4, 3]]);
  rules.step(state, ["left"]);
  assert.deepEqual(cells(rules.view(state, 0).me.body), [[3, 1], [4, 1], [4, 2]]);
});

Deno.test("an apple lengthens the snake in the step that eats it", () => {
  const state = position("6x6", [{ body: [[2, 0], [1, 0], [0, 0]], heading: "right" }], [[3, 0]]);
  rules.step(state, [null]);
  assert.equal(rules.view(state, 0).me.body.length, 4);
  assert.deepEqual(rules.scores(state), [1]);
});

Deno.test("a head may follow its tail, but not meet its body or the wall", () => {
  const ring: Placement["body"] = [[0, 0], [1, 0], [1, 1], [0, 1]];
  const endAfter = (length, move) => {
    const state = position("6x6", [{ body: ring, heading: "left", length }], [[5, 5]]);
    rules.step(state, [move]);
    return rules.outcome(state)?.end;
  };
  assert.deepEqual([endAfter(4, "down"), endAfter(5, "down"), endAfter(4, "up")], [
    undefined,
    "body",
    "wall",
  ]);
});

for (const [name, gap] of [["in one cell", 1], ["swapping", 0]] as const) {
  Deno.test(`two heads ${name} draw, whichever seat is which`, () => {
    const left: Placement = { body: [[2, 2], [1, 2], [0, 2]], heading: "right" };
    const right: Placement = { body: [3, 4, 5, 6].map((x) => [x + gap, 2]), heading: "left" };
    for (const snakes of [[left, right], [right, left]]) {
      const state = position("8x6", snakes, gap ? [[3, 2], [0, 0]] : [[0, 5], [0, 0]]);
      rules.step(state, [null, null]);
      assert.deepEqual(rules.outcome(state), { winner: null, ranks: [0, 0], end: "rival" });
      assert.deepEqual(rules.scores(state).sort(), [0, 1]);
    }
  });
}

Deno.test("a head may enter a rival's tail cell, unless the rival eats", () => {
  const snakes: Placement[] = [
    { body: [[1, 1], [1, 2], [1, 3]], heading: "up" },
    { body: [[3, 0], [2, 0], [1, 0]], heading: "right" },
  ];
  const outcomeWith = (apple) => {
    const state = position("6x6", snakes, [apple, [5, 5]]);
    rules.step(state, [null, null]);
    return rules.outcome(state);
  };
  assert.equal(outcomeWith([0, 5]), null);
  assert.deepEqual(outcomeWith([4, 0]), { winner: 1, ranks: [1, 0], end: "rival" });
});

Deno.test("with one free cell the apple is there, and eating it wins", () => {
  const state = position("6x6", [{ body: coil(6, 34), heading: "left" }], [[1, 5]]);
  rules.step(state, [null]);
  assert.deepEqual(cells(rules.view(state, 0).apples), [[0, 5]]);
  rules.step(state, [null]);
  assert.deepEqual([rules.outcome(state), rules.scores(state)], [{
    winner: null,
    ranks: [0],
    end: "full",
  }, [
    33,
  ]]);
});

Deno.test("an apple is never on a snake or out of reach", () => {
  let judged = 0;
  for (let seed = 0; seed < 150; seed++) {
    const seats = seed % 2 ? ["bot"] : ["bot", "bot"];
    const state = start({ size: "7x7", dualSize: "8x7" }, seats, seed);
    while (rules.outcome(state) === null) {
      const old = cells(rules.view(state, 0).apples).map(String);
      rules.step(state, seats.map((_, seat) => greedy.move(rules.view(state, seat))));
      if (rules.outcome(state) !== null) break;
      const view = rules.view(state, 0);
      const snakes = [view.me, ...view.rivals];
      const covered = new Set(snakes.flatMap(({ body }) => cells(body).map(String)));
      const reach = new Map(snakes.map(({ head }) => [`${[head.x, head.y]}`, head]));
      for (const cell of reach.values()) {
        for (const next of neighbours(view, cell)) {
          if (!covered.has(`${[next.x, next.y]}`)) reach.set(`${[next.x, next.y]}`, next);
        }
      }
      const open = [...reach.keys()].filter((cell) => !covered.has(cell) && !old.includes(cell));
      const fresh = cells(view.apples).map(String).filter((apple) => !old.includes(apple));
      assert.equal(view.apples.length, seats.length);
      assert.ok(fresh.every((apple) => !covered.has(apple)));
      assert.ok(
        fresh.filter((apple) => open.includes(apple)).length >= Math.min(fresh.length, open.length),
      );
      judged += fresh.length;
    }
  }
  assert.ok(judged > 1000);
});

Deno.test("apples fall evenly on the free cells", () => {
  for (const apples of ["reachable", "anywhere"]) {
    const counts = Map.groupBy(
      Array.from({ length: 7000 }, (_, seed) => start({ size: "6x6", apples }, ["bot"], seed)),
      (state) => String(cells(rules.view(state, 0).apples)),
    );
    assert.equal(counts.size, 35);
    assert.ok([...counts.values()].every(({ length }) => length > 140 && length < 260));
  }
});

Deno.test("only games of bots alone stall or reach a limit", () => {
  const circle = (seats, changes = {}) => {
    const state = start({ size: "20x20", ...changes }, seats);
    for (let step = 0; step < 1000 && !rules.outcome(state); step++) {
      rules.step(state, [(["up", "right", "down", "left"] as const)[step % 4]]);
    }
    return [rules.outcome(state)?.end, rules.steps(state)];
  };
  assert.deepEqual(circle(["bot"]), ["stalled", 800]);
  assert.deepEqual(circle(["bot"], { steps: "50" }), ["limit", 50]);
  assert.deepEqual(circle(["person"], { steps: "50" }), [undefined, 1000]);
});

Deno.test("a view tells the step limit, if one applies", () => {
  const limitOf = (seats, changes = {}) => rules.view(start(changes, seats), 0).stepLimit;
  assert.equal(limitOf(["bot", "bot"]), 5000);
  assert.equal(limitOf(["bot"], { steps: "50" }), 50);
  assert.equal(limitOf(["bot"]), null);
  assert.equal(limitOf(["bot", "person"], { steps: "50" }), null);
});

Deno.test("a position that play could not go on from is refused", () => {
  const good: Placement = { body: [[2, 0], [1, 0], [0, 0]], heading: "right" };
  assert.throws(() => position("6x6", [good], [[1, 0]]), /one cell/);
  assert.throws(() => position("6x6", [good], [[0, 6]]), /off the board/);
  assert.throws(() => position("6x6", [good], []), /no apple/);
  assert.throws(
    () => position("6x6", [{ ...good, body: [[0, 1], [5, 0]] }], [[3, 3]]),
    /in pieces/,
  );
  const { state } = snapshot("6x6", [good], [[3, 3]]);
  assert.throws(() => rules.load(state, rules.options.parse(snakeSettings())), /size differs/);
});

Deno.test("cycle fills every board that has an even side", () => {
  for (const size of ["6x6", "7x6", "6x7", "8x9", "9x8", "10x11", "11x12", "12x7"]) {
    for (let seed = 0; seed < 3; seed++) {
      const state = start({ size }, ["bot"], seed);
      const tour = cycle.start(rules.view(state, 0));
      while (rules.outcome(state) === null) {
        rules.step(state, [cycle.move(rules.view(state, 0), tour)]);
      }
      assert.equal(rules.outcome(state)?.end, "full", size);
    }
  }
});

Deno.test("the helpers agree with the rules", () => {
  const random = Random.fromSeed(5);
  for (let seed = 0; seed < 40; seed++) {
    const state = start({ size: "7x6" }, ["bot"], seed);
    while (rules.outcome(state) === null) {
      const view = rules.view(state, 0);
      const survivable = ["up", "right", "down", "left"].filter((move) => {
        const board = copyBoard(view);
        return board.play(move) && board.me.heading === move;
      });
      assert.deepEqual(safeMoves(view), survivable);
      const path = shortestPath(view, view.apples);
      const board = copyBoard(view);
      assert.ok((path ?? []).every((move) => board.play(move)));
      assert.equal(board.me.length, view.me.length + (path === null ? 0 : 1));
      rules.step(state, [path?.[0] ?? random.pick(survivable) ?? "up"]);
    }
  }
});

Deno.test("floodFill stops at a body", () => {
  const wall: Placement = { body: coil(6, 18).slice(0, 6), heading: "right", length: 9 };
  const view = rules.view(position("6x6", [wall], [[0, 0]]), 0);
  const counts = [{ x: 0, y: 0 }, { x: 0, y: 5 }, view.me.head, { x: 9, y: 9 }]
    .map((from) => floodFill(view, from).length);
  assert.deepEqual(counts, [12, 18, 30, 0]);
});
