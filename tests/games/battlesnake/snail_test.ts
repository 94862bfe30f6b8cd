import assert from "node:assert/strict";
import { safeMoves, simulate } from "botcade/battlesnake";
import greedy from "../../../bots/battlesnake/greedy.ts";
import { game, placed, started } from "./pictures.ts";

const SNAIL = { map: "snail_mode" };

/** The height of each stack, by its cell. */
const stacksOf = ({ hazards }) =>
  hazards.reduce((all, { x, y }) => ({ ...all, [`${x},${y}`]: (all[`${x},${y}`] ?? 0) + 1 }), {});
const stacksAfter = (state, ...moves) => (state.step(moves), stacksOf(state.view(0).board));

Deno.test("a tail leaves a stack of its snake's length, which sinks by one a turn", () => {
  const state = placed("...... >>A... ......", SNAIL);
  assert.deepEqual(stacksAfter(state, "right"), { "0,1": 3 });
  assert.deepEqual(stacksAfter(state, "right"), { "0,1": 2, "1,1": 3 });
  assert.deepEqual(stacksAfter(state, "right"), { "0,1": 1, "1,1": 2, "2,1": 3 });
  assert.deepEqual(stacksAfter(state, "up"), { "1,1": 1, "2,1": 2, "3,1": 3 });
});

Deno.test("no stack is left by a tail that stands still, or under a living head", () => {
  assert.deepEqual(stacksAfter(placed(".... >>A. ....", { ...SNAIL, fed: [0] }), "right"), {});
  assert.deepEqual(stacksAfter(placed("... >v. A<.", SNAIL), "up"), {});
});

Deno.test("a snake leaves a stack in the turn of its death, and each hazard in one hurts", () => {
  const state = placed(">>A.. ..... ..... >>B..", { ...SNAIL, ruleset: "solo", health: [50, 100] });
  assert.deepEqual(stacksAfter(state, "up", "up"), { "0,3": 3, "0,0": 3 });
  for (const move of ["left", "down"]) state.step([null, move]);
  assert.equal(state.view(1).you.health, 100 - 3 - 3 * 14);
});

Deno.test("the helpers and greedy know the trails", () => {
  const state = placed("..... >>A.. ..... .*...", { ...SNAIL, health: [100] });
  for (const move of ["up", "left"]) state.step([move]);
  const view = state.view(0);
  assert.equal(greedy.move(view), "left");
  assert.equal(greedy.move({ ...view, game: { ...view.game, map: "standard" } }), "down");
  assert.deepEqual(safeMoves(view), ["down", "left"]);
  assert.deepEqual(safeMoves(view, { ...view.you, health: 43 }), ["left"]);
});

Deno.test("simulate gives a game's trails, also from the official tool's notes, and a save keeps them", () => {
  let state = started(4, { ...SNAIL, size: "19x19", minimumFood: "60" });
  let most = 0;
  while (state.outcome === null && state.steps < 120) {
    const view = state.view(0);
    const moves = [0, 1, 2, 3].map((seat) =>
      state.mustAct(seat) ? greedy.move(state.view(seat)) : null
    );
    view.board.hazards.push({ x: 3, y: 19 + 3 });
    const byId = Object.fromEntries(
      moves.map((move, seat) => [`seat-${seat}`, move?.move ?? move]),
    );
    state.step(moves);
    assert.deepEqual(simulate(view, byId).board.hazards, state.view(0).board.hazards);
    most = Math.max(most, view.board.hazards.length);
    state = state.clone();
  }
  assert.ok(most > 100, `${most}`);
  const hazards = Array(5000).fill([0, 0]);
  const restored = game.restore({ settings: state.settings, state: { ...state.save(), hazards } });
  assert.equal(restored.view(0).board.hazards.length, 5000);
});

Deno.test("royale cannot be played in Snail Mode, and the dials keep them apart", () => {
  const settings = { ...game.options.initial, ...SNAIL, ruleset: "royale" };
  assert.throws(() => game.options.parse(settings), /royale has hazards of its own/);
  for (const dial of game.ui.dials.slice(0, 2)) {
    assert.doesNotThrow(() => game.options.parse({ ...settings, ...dial.adjust(settings) }));
  }
});
