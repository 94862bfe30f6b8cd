import assert from "node:assert/strict";
import * as fc from "fast-check";
import density from "../../../bots/battleships/density.ts";
import { Refusal } from "../../../src/core/refusal.ts";
import { cellsWith, openCells } from "../../../src/games/battleships/bot/mod.ts";
import { cellName, readCell } from "../../../src/games/battleships/rules/notation.ts";
import { imported, play, rules, started } from "./positions.ts";

const at = (row, column) => ({ row, column });
const refusal = (pattern) => (error) => error instanceof Refusal && pattern.test(error.message);

Deno.test("a hit earns another shot, a miss ends the turn, and the last ship ends the game", () => {
  const state = imported();
  assert.equal(play(state, 0, at(1, 2)), null);
  assert.deepEqual(rules.view(state, 0).target[1].slice(1, 4), ["hit", "hit", "unknown"]);
  assert.equal(play(state, 0, at(1, 3)), null);
  assert.deepEqual(rules.view(state, 0).target[1].slice(1, 4), ["sunk", "sunk", "sunk"]);
  assert.equal(play(state, 0, at(2, 2)), null);
  assert.equal(play(state, 0, at(3, 6)), "out of turn");
  const results = rules.view(state, 1).enemyVolley.map(({ result }) => result);
  assert.deepEqual(results, ["hit", "sunk", "miss"]);
  for (const [seat, row, column] of [[1, 3, 3], [0, 3, 6], [0, 4, 6]]) {
    assert.equal(rules.outcome(state), null);
    assert.equal(play(state, seat, at(row, column)), null);
  }
  assert.equal(rules.view(state, 0).myVolley.length, 2);
  assert.deepEqual(rules.outcome(state), { winner: 0, ranks: [0, 1], end: "sunk" });
  assert.deepEqual(rules.scores(state), [6, 1]);
});

Deno.test("shooting one hit cell three times sinks nothing and costs no turn", () => {
  const state = imported();
  const before = rules.save(state);
  for (let i = 0; i < 3; i++) assert.match(play(state, 0, at(1, 1))!, /already fired at b2/);
  assert.deepEqual(rules.save(state), before);
  assert.ok(rules.toAct(state, 0));
});

Deno.test("a shot off the board, or one that is no cell, is refused", () => {
  for (const cell of [at(5, 0), at(0, 7), at(-1, 0)]) {
    assert.match(play(imported(), 0, cell)!, /off the board/);
  }
  for (const raw of [null, "b7", [1, 2], at(0.5, 1), at("1", 1)]) {
    assert.throws(() => rules.parseAction(raw), refusal(/expected \{row, column\}/));
  }
});

Deno.test("against a bot a person may rearrange until the first shot, and a bot never", () => {
  const state = started({}, 0, ["person", "bot"]);
  const layouts = () => [0, 1].map((seat) => rules.view(state, seat).own);
  const before = layouts();
  assert.equal(play(state, 0, "rearrange"), null);
  assert.notDeepEqual(layouts()[0], before[0]);
  assert.deepEqual(layouts()[1], before[1]);
  assert.equal(play(state, 0, at(6, 1)), null);
  assert.equal(rules.view(state, 0).layout, "fixed");
  for (const action of ["rearrange", "ready"]) assert.match(play(started(), 0, action)!, /settled/);
});

Deno.test("two people each get to rearrange before any shot", () => {
  const state = started({}, 0, ["person", "person"]);
  for (const seat of [0, 1]) {
    assert.match(play(state, seat, at(0, 0))!, /Accept your layout/);
    assert.equal(play(state, 1 - seat, at(0, 0)), "out of turn");
    assert.equal(play(state, seat, "rearrange"), null);
    assert.equal(play(state, seat, "ready"), null);
  }
  assert.equal(play(state, 0, at(0, 0)), null);
});

Deno.test("rearrange and ready lead to the state that version 1 replays expect", () => {
  const small = { rows: "5", columns: "5", ships: "2", blocks: "4" };
  const state = started(small, 0, ["person", "person"]);
  for (const [seat, action] of [[0, "rearrange"], [0, "ready"], [1, "rearrange"]]) {
    assert.equal(play(state, seat, action), null);
  }
  const saved = rules.save(state);
  for (const side of saved.sides) {
    side.marks = side.marks.map((row) => row.map(([initial]) => initial).join("")).join(" ");
  }
  assert.deepEqual(saved, {
    alone: false,
    sides: [{ marks: "wssww wwwww wwssw wwwww wwwww", volley: [], layout: "fixed" }, {
      marks: "wwwww wssws wswww wwwww wwwww",
      volley: [],
      layout: "unconfirmed",
    }],
    turn: 0,
    step: 3,
    counter: 0,
    random: [1616890917, 415843969, 3450068737, 2106291510],
  });
});

/** Each word is a ship, as the names of its cells. */
const layoutOf = (text) => ({
  ships: text.split(" ").map((ship) => ship.match(/[a-z]\d+/g).map(readCell)),
});

Deno.test("a person's own layout is final, survives a save, and is refused with the reason", () => {
  const state = started({ ships: "2", blocks: "4" }, 0, ["person", "bot"]);
  for (
    const [text, reason] of [
      ["a1a2a3 a3", /overlap at a3/],
      ["a1a2a3 b2", /touch at a2.*corners only/],
      ["a1a2a3 i1", /off the board/],
      ["a1a2a4 c1", /joined side to side/],
      ["a1a2 c1", /2 ships of 4 blocks/],
      ["a1a2a3a4", /2 ships of 4 blocks/],
    ] as const
  ) assert.match(play(state, 0, layoutOf(text))!, reason);
  assert.equal(play(state, 0, layoutOf("a1b1a2 c2")), null);
  const { own } = rules.view(rules.load(rules.save(state), state.options), 0);
  assert.deepEqual(cellsWith(own, "ship").map(cellName), ["a1", "b1", "a2", "c2"]);
  assert.match(play(state, 0, layoutOf("a1b1a2 h8"))!, /settled/);
  assert.equal(play(state, 0, at(0, 0)), null);
});

Deno.test("a classic layout must be straight, and a bot may give none", () => {
  const rest = "a3b3c3d3 a5b5c5 a7b7c7 a9b9";
  const [straight, bent] = ["a1b1c1d1e1", "g1h1i1j1j2"].map((ship) => layoutOf(`${ship} ${rest}`));
  const state = started({ fleet: "classic" }, 0, ["person", "bot"]);
  assert.match(play(state, 0, bent)!, /straight ships/);
  assert.equal(play(state, 0, straight), null);
  assert.match(play(started({ fleet: "classic" }), 0, straight)!, /settled/);
  for (const ships of [[[]], [[at(0.5, 1)]], ["a1"], [new Array(677).fill(at(0, 0))]]) {
    assert.throws(() => rules.parseAction({ ships }), Refusal);
  }
});

Deno.test("a free fleet has exactly its ships and blocks", async () => {
  const side = fc.integer({ min: 5, max: 26 });
  const few = fc.integer({ min: 1, max: 6 });
  await fc.assert(
    fc.property(side, side, few, few, fc.nat(), (rows, columns, ships, more, seed) => {
      const blocks = ships + more - 1;
      const settings = Object.entries({ rows, columns, ships, blocks }).map((
        [k, n],
      ) => [k, `${n}`]);
      const view = rules.view(started(Object.fromEntries(settings), seed), 0);
      assert.deepEqual(
        [view.own.length, view.own[0].length, view.shipsLeft, view.blocksLeft, view.afloat],
        [rows, columns, ships, blocks, null],
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("a fleet that cannot be placed is refused", () => {
  assert.throws(() => started({ ships: "33", blocks: "33" }), refusal(/no room .* 33 ships/));
  assert.throws(() => started({ blocks: "64" }), refusal(/no room/));
  assert.throws(() => started({ blocks: "5" }), refusal(/blocks must be at least ships/));
  assert.throws(() => started({ blocks: "65" }), refusal(/blocks must be at most/));
});

Deno.test("density sinks a classic fleet alone, and never fires beside a wreck", () => {
  for (let seed = 0; seed < 10; seed++) {
    const state = started({ fleet: "classic" }, seed, ["bot"]);
    assert.deepEqual(rules.view(state, 0).afloat, [5, 4, 3, 3, 2]);
    while (rules.toAct(state, 0)) {
      const view = rules.view(state, 0);
      const shot = density.move(view, { down: 1, right: -1 });
      assert.ok(
        openCells(view).some(({ row, column }) => row === shot.row && column === shot.column),
      );
      assert.equal(play(state, 0, shot), null);
    }
    assert.deepEqual(rules.outcome(state), { winner: null, ranks: [0], end: "sunk" });
    assert.deepEqual(rules.scores(state), [17]);
    assert.deepEqual(rules.save(rules.load(rules.save(state), state.options)), rules.save(state));
  }
});

Deno.test("open cells leave out the sides of a wreck, and keep its corners", () => {
  const open = openCells(rules.view(imported(), 0)).map(({ row, column }) => `${row},${column}`);
  assert.deepEqual(["0,5", "1,6", "1,5"].map((cell) => open.includes(cell)), [false, false, true]);
  assert.equal(open.length, 30);
});

Deno.test("a damaged save or view is refused", () => {
  const state = imported();
  for (
    const [damage, pattern] of [
      [(saved) => saved.sides[0].marks[2].pop(), /sides.0.marks: expected 5 rows of 7/],
      [(saved) => saved.sides[1].marks[2][0] = "ship", /sides.1.marks: the fleet differs/],
      [(saved) => saved.sides[0].layout = "open", /layout is not fixed/],
      [(saved) => saved.alone = true, /game for one/],
    ] as const
  ) {
    const saved = rules.save(state);
    damage(saved);
    assert.throws(() => rules.load(saved, state.options), refusal(pattern));
  }
});
