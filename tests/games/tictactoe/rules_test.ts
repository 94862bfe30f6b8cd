import assert from "node:assert/strict";
import { Refusal } from "../../../src/core/refusal.ts";
import { tictactoe } from "../../support/games.ts";
import { after, boardOf, legalMoves, mover, opening, positions } from "./positions.ts";

const { rules } = tictactoe;

const options = rules.options.parse({ mark1: "x", mark2: "o" });

Deno.test("the rules give 5,478 positions and 255,168 games", () => {
  const games = { 0: 0, 1: 0, null: 0 };
  const walk = (state) => {
    const outcome = rules.outcome(state);
    if (outcome !== null) games[outcome.winner]++;
    for (const cell of legalMoves(state)) walk(after(state, cell));
  };
  walk(opening(1));
  assert.deepEqual(games, { 1: 131_184, 0: 77_904, null: 46_080 });
  assert.equal(games[0] + games[1] + games.null, 255_168);
  for (const first of [0, 1]) assert.equal(positions(first).length, 5478);
});

Deno.test("of all boards, exactly those that a game leads to can be loaded", () => {
  const loaded = [];
  for (let code = 0; code < 3 ** 9; code++) {
    const board = [...code.toString(3).padStart(9, "0")].map((digit) => [0, 1, null][digit]);
    try {
      loaded.push(rules.load({ board, first: 1 }, options).board.join());
    } catch (error) {
      assert.ok(error instanceof Refusal);
    }
  }
  assert.deepEqual(loaded.sort(), positions(1).map(({ board }) => board.join()).sort());
});

Deno.test("either seat starts about half of the games", () => {
  const starts = Array.from(
    { length: 1000 },
    (_, seed) => mover(rules.start(options, seed, ["person", "bot"])),
  );
  assert.ok(Math.abs(starts.filter((seat) => seat === 0).length - 500) < 60);
});

Deno.test("three in a row scores 1, even with the last cell, and a full board ties", () => {
  const won = after({ board: boardOf("oxo xox xo."), first: 1 }, 8);
  assert.deepEqual([rules.outcome(won), rules.scores(won)], [{
    winner: 1,
    ranks: [1, 0],
    end: "line",
  }, [0, 1]]);
  const tie = after({ board: boardOf("xox xoo ox."), first: 0 }, 8);
  assert.deepEqual([rules.outcome(tie), rules.scores(tie)], [{
    winner: null,
    ranks: [0, 0],
    end: "full",
  }, [
    0,
    0,
  ]]);
  assert.equal(rules.steps(tie), 9);
});

Deno.test("changing a view changes nothing in the game", () => {
  const state = opening(0);
  rules.view(state, 0).board.fill(0);
  assert.deepEqual(state, opening(0));
});

Deno.test("bad actions and options are refused with their cause", () => {
  for (const raw of [-1, 9, 1.5, "4", null, undefined, NaN, [4]]) {
    assert.throws(() => rules.parseAction(raw), /expected a cell from 0 to 8/);
  }
  assert.throws(() => rules.options.parse({ mark1: "O", mark2: "o" }), /cannot share/);
  assert.throws(() => rules.options.parse({ mark1: "x", mark2: "q" }), /mark2 must be x, o/);
});
