import assert from "node:assert/strict";
import { nextCell, safeMoves, simulate } from "botcade/battlesnake";
import { newGame, playGame } from "botcade/engine";
import { Grid, MOVES, NO_CELL } from "../../bots/battlesnake/_champion/grid.ts";
import { canPack, PackedFlood } from "../../bots/battlesnake/_champion/duel/packed_flood.ts";
import { Position } from "../../bots/battlesnake/_champion/position.ts";
import { RowFlood } from "../../bots/battlesnake/_champion/duel/row_flood.ts";
import { Habits } from "../../bots/battlesnake/_champion/crowd/habits.ts";
import { MOVE_FEATURES } from "../../bots/battlesnake/_champion/crowd/move_features.ts";
import { Player } from "../../bots/battlesnake/_champion/player.ts";
import champion from "../../bots/battlesnake/champion.ts";
import greedy from "../../bots/battlesnake/greedy.ts";
import { Random } from "../../src/core/random.ts";
import { listenToMarks } from "../../src/engine/mark.ts";

const RULESETS = ["standard", "solo", "royale", "constrictor", "wrapped", "wrapped_constrictor"];
const searcherFor = (view) => new Player({ ...champion.params, nodes: 1 }).searcherFor(view);
const ARROWS = { "^": [0, 1], ">": [1, 0], "v": [0, -1], "<": [-1, 0] };

/** `A` is the champion's head and `B` a rival's. Arrows lead to a head; `*` is food, `~` a hazard. */
function viewOf(picture, { ruleset = "standard", map = "standard", health = 90 } = {}) {
  const rows = picture.trim().split("\n").map((row) => row.trim().split(" ")).reverse();
  const cells = rows.flatMap((row, y) => row.map((sign, x) => ({ sign, x, y })));
  const find = (wanted) =>
    cells.filter(({ sign }) => sign === wanted).map(({ x, y }) => ({ x, y }));
  const bodyFrom = ({ x, y }) => {
    const behind = cells.find((cell) =>
      cell.x + ARROWS[cell.sign]?.[0] === x && cell.y + ARROWS[cell.sign][1] === y
    );
    return [{ x, y }, ...behind ? bodyFrom(behind) : []];
  };
  const snakes = ["A", "B", "C"].flatMap((id) =>
    find(id).map((head) => ({ id, head, body: bodyFrom(head), health: id === "A" ? health : 90 }))
  );
  const { game } = newGame("battlesnake", { seats: 2, options: { ruleset, map } }).view(0);
  const board = { width: rows[0].length, height: rows.length, snakes };
  return {
    game,
    turn: 50,
    board: { ...board, food: find("*"), hazards: find("~") },
    you: snakes[0],
  };
}

function moveIn(picture, options?) {
  const view = viewOf(picture, options);
  return champion.move(view, champion.start(view, { params: { nodes: 3000 } }));
}

const TRAP = `
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  > > > > A . .
  . > > B . . .`;

// deno-fmt-ignore
const TACTICS = [
  ["passes up food where a longer snake could meet it", "up", `
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    > > A * B < <
    > > > > > > ^`],
  ["stays out of a dead end with food in it", "right", `
    . . . . . . .
    . . . . . B .
    . . . . . ^ .
    v < < < . ^ .
    v . . . . . .
    > > > v . . .
    . * . A . . .`],
  ["follows its tail when nothing else is free", "up", `
    . . . . . . .
    . . . . . B .
    . . . . . ^ .
    . . . . . ^ .
    . . . . . . .
    > v . . . . .
    A < . . . . .`],
  ["goes to food before it starves", "left", `
    . . . . . . .
    . . . . . . B
    . . . . . . ^
    . . . . . . ^
    * . A . . . .
    . . ^ . . . .
    . . ^ . . . .`, { health: 2 }],
  ["keeps out of a hazard that would kill it", "left", `
    . . . . . . .
    . . . . . . B
    . . . . . . ^
    . . ~ . . . ^
    . . A ~ . . .
    . . ^ . . . .
    . . ^ . . . .`, { ruleset: "royale", health: 15 }],
  ["crosses a wrapped edge to food", "left", `
    . . . . . . .
    . . . B . . .
    . . . ^ . . .
    . . . ^ . . .
    A < < . . * .
    . . . . . . .
    . . . . . . .`, { ruleset: "wrapped", health: 2 }],
  ["takes the larger room in constrictor", "right", `
    . . A . . . .
    . . ^ . . . .
    . . ^ . . . .
    > > ^ . . . .
    ^ < < < < < <
    . . . . . . .
    . . . . B < <`, { ruleset: "constrictor" }],
  ["takes the larger room in constrictor among three", "right", `
    . . A . . . .
    . . ^ . . . .
    . . ^ . . . .
    > > ^ . . . .
    ^ < < < < < <
    . . C < < < <
    . . . . B < <`, { ruleset: "constrictor" }],
  ["gives way to the further of two rivals as well", "left", `
    . . . . . . v
    . . B < < < <
    . . . . . . .
    . . A * C < <
    . . ^ . . . ^
    . . ^ . . . .
    . . . . . . .`],
  ["in a crowd risks a head-on rather than a dead end", "right", `
    > > > > > > v
    v < < < . . v
    v . . . . . v
    > > > v . . v
    . . . A . B <
    v < < < . . .
    v . . ^ < < <
    > C . . . . .`],
];

for (const [name, move, picture, options] of TACTICS) {
  Deno.test(`the Battlesnake champion ${name}`, () => assert.equal(moveIn(picture, options), move));
}

Deno.test("the Battlesnake champion cuts off a rival by the wall, and marks the win", () => {
  const marks = [];
  listenToMarks((cells, style) => marks.push({ cells: cells(), ...style }));
  try {
    assert.equal(moveIn(TRAP), "down");
  } finally {
    listenToMarks(null);
  }
  assert.deepEqual(marks.at(-1), { cells: [{ x: 4, y: 0 }], colour: "white", label: "forced win" });
  assert.ok(marks[0].cells.some(({ x, y }) => x === 6 && y === 6), "its territory");
});

/** Seat 0's views in a game between `greedy` bots, which now and then take any safe move. */
function* viewsOf(seed, seats, options) {
  const random = Random.fromSeed(seed);
  const game = newGame("battlesnake", { seed, seats, options: { steps: 120, ...options } });
  while (game.outcome === null && game.toAct.includes(0)) {
    yield game.view(0);
    game.step(Array.from({ length: seats }, (_, seat) => {
      if (!game.toAct.includes(seat)) return null;
      const view = game.view(seat), safe = safeMoves(view);
      return safe.length > 0 && random.below(4) === 0 ? random.pick(safe) : greedy.move(view);
    }));
  }
}

function livingOf(position) {
  const { snakes, grid, blocked, food } = position;
  const bodyOf = ({ trail, tailAt, headAt, stacked }) =>
    [...Array(stacked).fill(trail[tailAt]), ...trail.slice(tailAt, headAt + 1)].reverse();
  return {
    snakes: snakes.filter((snake) => snake.isAlive).map((snake) => ({
      body: bodyOf(snake).map((cell) => grid.pointOf(cell)),
      length: snake.length,
      health: snake.health,
    })),
    blocked: [...blocked],
    food: [...food],
    damage: Array.from({ length: grid.area }, (_, cell) => position.damageAt(cell)),
  };
}

Deno.test("the Battlesnake champion's turns agree with simulate, and can be taken back", () => {
  const random = Random.fromSeed(1);
  let deaths = 0;
  for (let seed = 0; seed < 30; seed++) {
    const mode = seed < 24 ? { ruleset: RULESETS[seed % 6] } : { map: "snail_mode" };
    const options = { ...mode, size: "7x7", shrinkEveryNTurns: 4 };
    for (const view of viewsOf(seed, 2 + (seed >> 3) % 3, options)) {
      const { position } = searcherFor(view);
      position.load(view);
      const before = livingOf(position);
      for (let board = view.board; position.snakes[0].isAlive && position.ply < 6;) {
        const moves = {};
        for (const [i, snake] of position.snakes.filter(({ isAlive }) => isAlive).entries()) {
          const free = [0, 1, 2, 3].filter((m) =>
            position.freeNeighbour(snake.head, m) !== NO_CELL
          );
          const move = free.length > 0 ? random.pick(free) : 0;
          snake.target = position.freeNeighbour(snake.head, move);
          moves[board.snakes[i].id] = MOVES[move];
        }
        const isCornered = position.snakes.some((one) => one.isAlive && one.target === NO_CELL);
        position.play();
        const turn = simulate({ ...view, board }, moves);
        board = turn.board;
        deaths += turn.eliminated.length;
        // The search leaves out that a cornered snake may pass through one that dies in that turn.
        if (!position.snakes[0].isAlive || (isCornered && board.snakes.length > position.living)) {
          assert.ok(isCornered || board.snakes[0]?.id !== view.you.id);
          break;
        }
        const after = { ...view, board, you: board.snakes[0] };
        const expected = new Position(position.grid, after);
        expected.load(after);
        assert.deepEqual(livingOf(position), livingOf(expected));
      }
      while (position.ply > 0) position.takeBack();
      assert.deepEqual(livingOf(position), before);
    }
  }
  assert.ok(deaths > 100);
});

Deno.test("the Battlesnake champion's two floods agree", () => {
  const flooded = (view, Flood) => {
    const grid = new Grid(view.board.width, view.board.height, false, Flood === PackedFlood);
    const position = new Position(grid, view);
    position.load(view);
    const flood = new Flood(position, 14);
    flood.run(position.snakes[1]);
    return [flood.mine, flood.theirs].map(({ cells, nearCells, foodStep, exitStep, lastStep }) => [
      Array.from({ length: grid.area }, (_, cell) => Number(grid.has(cells, cell))).join(""),
      { nearCells, foodStep, exitStep, lastStep },
    ]);
  };
  let compared = 0;
  for (const [seed, size] of ["11x11", "11x11", "7x7", "9x14", "25x5", "3x25", "5x5"].entries()) {
    for (const view of viewsOf(seed, 2, { size, minimumFood: 5 })) {
      if (!canPack(view)) continue;
      assert.deepEqual(flooded(view, PackedFlood), flooded(view, RowFlood));
      compared++;
    }
  }
  assert.ok(compared > 200);
});

Deno.test("the Battlesnake champion plays every ruleset, size and number of seats", async () => {
  const sizes = ["3x3", "4x6", "7x7", "11x11", "12x12", "19x21", "25x25", "11x11"];
  for (const [seed, ruleset] of RULESETS.entries()) {
    for (const [i, size] of sizes.entries()) {
      const seats = Math.min(1 + (seed + i) % 8, i < 2 ? 4 : 8);
      const bots = [champion, ...Array(seats - 1).fill(greedy)];
      const options = { ruleset, size, steps: 20 };
      const { fault } = await playGame(bots, { seed, options, params: [{ nodes: 300 }] });
      assert.equal(fault ?? null, null, `${ruleset}, ${size}, ${seats} seats`);
    }
  }
});

Deno.test("the Battlesnake champion beats greedy, and a seed gives it the same game", async () => {
  const play = (seed) => playGame([champion, greedy], { seed, params: [{ nodes: 1000 }] });
  const results = [await play(1), await play(2), await play(3), await play(1)];
  assert.deepEqual(results.map(({ winner }) => winner), [0, 0, 0, 0]);
  assert.deepEqual([results[3].steps, results[3].scores], [results[0].steps, results[0].scores]);
});

Deno.test("the Battlesnake champion keeps growing among seven rivals on a large board", async () => {
  const bots = [champion, ...Array(7).fill(greedy)];
  const options = { size: "19x19", steps: 110 };
  for (const seed of [1, 2, 3]) {
    const { scores } = await playGame(bots, { seed, options, params: [{ nodes: 2000 }] });
    assert.ok(scores[0] >= 6, `length ${scores[0]} with seed ${seed}`);
  }
});

Deno.test("the Battlesnake champion refuses a negative budget", () => {
  const start = () => champion.start(viewOf(TRAP), { params: { nodes: -1 } });
  assert.throws(start, /nodes must be 0 or more, not -1/);
});

Deno.test("the Battlesnake champion outlasts three of greedy in Snail Mode", async () => {
  const play = (seed) =>
    playGame([champion, greedy, greedy, greedy], {
      seed,
      options: { map: "snail_mode" },
      params: [{ nodes: 2000 }],
    });
  const results = [await play(1), await play(2), await play(3), await play(4)];
  assert.deepEqual(results.map(({ winner }) => winner), [0, 0, 0, 0]);
});

Deno.test("the Battlesnake champion knows the way out of royale's hazards, and the next shrink", () => {
  const view = viewOf(
    `
    ~ ~ . . . . .
    ~ ~ . . . . B
    ~ ~ . . . . ^
    ~ ~ . . A . ^
    ~ ~ . . ^ . .
    ~ ~ . . ^ . .
    ~ ~ ~ ~ ~ ~ ~`,
    { ruleset: "royale" },
  );
  const { position, position: { royale, grid } } = searcherFor(view);
  position.load(view);
  const cells = [[0, 0], [1, 3], [2, 3], [3, 3], [6, 6]].map(([x, y]) => grid.cellOf({ x, y }));
  assert.deepEqual(cells.map((cell) => royale.stepsOut[cell]), [3, 1, 0, 0, 0]);
  assert.deepEqual(cells.map((cell) => grid.has(royale.rim, cell)), [
    false,
    false,
    true,
    false,
    true,
  ]);
  assert.equal(royale.rimRisk, 0);
  position.load({ ...view, turn: 74 });
  assert.equal(royale.rimRisk, 0.25);
});

Deno.test("the Battlesnake champion follows the clock when it is served, and only then", () => {
  /** The time that a move takes, by a clock that gains a millisecond with each reading. */
  const timeOf = (view, nodes = champion.params.nodes) => {
    const memory = champion.start(view, { params: { nodes } });
    const realNow = Date.now;
    let time = 0;
    Date.now = () => time++;
    try {
      champion.move(view, memory);
    } finally {
      Date.now = realNow;
    }
    return time;
  };
  for (const ruleset of ["standard", "constrictor"]) {
    const view = newGame("battlesnake", { seed: 1, seats: 4, options: { ruleset } }).view(0);
    for (const timeLeftMs of [50, 400]) {
      const ms = timeOf({ ...view, timeLeftMs });
      assert.ok(ms > 0.8 * timeLeftMs && ms < timeLeftMs, `${ruleset}: ${ms} of ${timeLeftMs}`);
    }
    assert.ok(timeOf({ ...view, timeLeftMs: 400 }, 1000) < 100, "a budget that is set still holds");
    assert.equal(timeOf(view), 1);
  }
});

Deno.test("in a crowd a cell goes to the first snake to arrive, and a tie to the longer", () => {
  const view = viewOf(`
    v . . . . . .
    A . . . B < <
    . . . . . . .
    v < < < < < <
    v . . . . . ^
    C * . . . . ^`);
  const { position, tree: { survey } } = searcherFor(view);
  position.load(view);
  survey.run();
  const ownerAt = (x, y) =>
    [0, 1, 2].find((snake) => survey.cellsOf(snake).includes(position.grid.cellOf({ x, y })));
  assert.deepEqual([ownerAt(1, 4), ownerAt(2, 4), ownerAt(3, 4), ownerAt(3, 1)], [0, 1, 1, 2]);
  assert.deepEqual(survey.holdings.map(({ foodStep }) => foodStep), [0, 0, 1]);
  assert.equal(survey.holdings[2].movesToFood, 1 << MOVES.indexOf("right"));
});

Deno.test("the Battlesnake champion learns a rival's habit from its moves", () => {
  const habits = new Habits(Array(MOVE_FEATURES).fill(0));
  const features = new Float32Array(4 * MOVE_FEATURES);
  features[2 * MOVE_FEATURES] = 1;
  assert.deepEqual([...habits.predict(features, 0b0110)], [0, 0.5, 0.5, 0]);
  for (let seen = 0; seen < 20; seen++) habits.learn(features, 0b0110, 2, 0.5);
  assert.ok(habits.predict(features, 0b0110)[2] > 0.85);
});

Deno.test("the Battlesnake champion in a crowd marks a way that starts with its move", () => {
  const marks = [];
  listenToMarks((cells, style) => marks.push({ cells: cells(), ...style }));
  try {
    for (const view of viewsOf(1, 4, { steps: 30 })) {
      if (view.board.snakes.length < 3 || safeMoves(view).length === 0) break;
      const move = champion.move(view, champion.start(view, { params: { nodes: 1000 } }));
      assert.deepEqual(marks.at(-1).cells[0], nextCell(view, view.you.head, move));
      assert.match(marks.at(-1).label, /^\d+%$/);
    }
  } finally {
    listenToMarks(null);
  }
  assert.ok(marks.length > 30);
});

Deno.test("the Battlesnake champion takes its one free move among twenty snakes", () => {
  const view = newGame("battlesnake", { seats: 2, options: { size: "25x25" } }).view(0);
  const snakes = Array.from({ length: 20 }, (_, x) => {
    const body = [3, 2, 1].map((y) => ({ x, y }));
    return { ...view.you, id: `${x}`, head: body[0], body };
  });
  const crowded = { ...view, board: { ...view.board, snakes }, you: snakes[3] };
  assert.equal(champion.move(crowded, champion.start(crowded, { params: { nodes: 5000 } })), "up");
});

Deno.test("the Battlesnake champion outlasts three of greedy, and a seed gives the same crowd", async () => {
  const play = (seed, ruleset) =>
    playGame([champion, greedy, greedy, greedy], {
      seed,
      options: { ruleset },
      params: [{ nodes: 1000 }],
    });
  const results = [await play(1, "standard"), await play(2, "royale"), await play(1, "standard")];
  assert.deepEqual(results.map(({ winner }) => winner), [0, 0, 0]);
  assert.deepEqual([results[2].steps, results[2].scores], [results[0].steps, results[0].scores]);
});

Deno.test("the Battlesnake champion answers a crowd whose bodies overlap", () => {
  const view = newGame("battlesnake", { seats: 3 }).view(0);
  const snakes = [[0, 1, 2], [4, 3, 2], [7, 8, 9]].map((columns, seat) => {
    const body = [...columns, 2].map((x, i) => ({ x, y: i === 3 ? 1 : 0 }));
    return { ...view.board.snakes[seat], head: body[0], body };
  });
  const typed = { ...view, board: { ...view.board, snakes }, you: snakes[0] };
  assert.equal(champion.move(typed, champion.start(typed, { params: { nodes: 1000 } })), "up");
});
