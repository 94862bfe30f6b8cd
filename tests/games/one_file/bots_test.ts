import assert from "node:assert/strict";
import { genericBots } from "../../../src/bots/generic/mod.ts";
import { botExports } from "../../../src/bots/generic/positions.ts";
import { definitionOf } from "../../../src/engine/definition.ts";
import connectFour from "../../../src/games/starter.ts";
import catchGame from "./catch.ts";
import liar from "./liar.ts";
import lowest from "./lowest.ts";
import { play, seeded } from "./support.ts";

const { tryMove } = botExports(connectFour);
const winsIn = (view) =>
  view.actions.filter((column) => tryMove(view, column).outcome?.winner === view.seat);

/** The share of the points that `one` takes from `other`, in both seats by turns. */
function scoreOf(one, other, games) {
  let points = 0;
  for (let seed = 0; seed < games; seed++) {
    const players = seed % 2 === 0 ? [one, other] : [other, one];
    const { winner } = play(connectFour, players, seed, definitionOf(connectFour)).result;
    points += winner === null ? 0.5 : Number(winner === seed % 2);
  }
  return points / games;
}

Deno.test("the starter is at most 120 lines", () => {
  const text = Deno.readTextFileSync(new URL("../../../src/games/starter.ts", import.meta.url));
  assert.ok(text.trimEnd().split("\n").length <= 120);
});

Deno.test("hard takes every win and every block in one", () => {
  const { hard, random } = genericBots(connectFour);
  const found = { wins: 0, blocks: 0 };
  const examine = (view) => {
    const wins = winsIn(view);
    const safe = view.actions.filter((column) => winsIn(tryMove(view, column)).length === 0);
    if (wins.length > 0) assert.ok(++found.wins && wins.includes(hard.move(view)));
    else if (safe.length === 1) assert.deepEqual([hard.move(view)], ++found.blocks && safe);
    return random.move(view);
  };
  for (let seed = 0; seed < 30; seed++) play(connectFour, [examine, examine], seed);
  assert.ok(found.wins > 40 && found.blocks > 40, JSON.stringify(found));
});

Deno.test("hard scores 95% against random, and each level beats the one below", () => {
  assert.ok(scoreOf("hard", "random", 20) >= 0.95);
  assert.ok(scoreOf("medium", "random", 20) >= 0.8);
  assert.ok(scoreOf("hard", "medium", 8) >= 0.75);
});

Deno.test("a game of searching bots repeats by its seed", () => {
  const [one, other] = [0, 0].map(() => play(connectFour, ["medium", "medium"], 5).state.save());
  assert.deepEqual(one, other);
});

Deno.test("the search plays games of moves at once, and games of chance alone", () => {
  assert.equal(play(lowest, ["hard", () => 3, () => 4]).result.winner, 0);
  const gamble = {
    id: "gamble",
    seats: [1],
    start: () => ({ points: 0, left: 3 }),
    toAct: () => [0],
    actions: () => ["safe", "good bet", "bad bet"],
    play(state, [action], { random }) {
      state.left--;
      if (action === "safe") state.points += 2;
      else if (random.below(action === "good bet" ? 2 : 20) === 0) state.points += 10;
    },
    outcome: ({ left }) => left > 0 ? null : { winner: null },
    scores: ({ points }) => [points],
  };
  const view = definitionOf(gamble).start({}, 0, ["bot"]).view(0);
  for (let seed = 0; seed < 5; seed++) {
    assert.equal(seeded(seed, () => genericBots(gamble).hard.move(view)), "good bet");
  }
});

Deno.test("a game with secrets or a clock has only random, and one with secrets no moves to try", () => {
  assert.deepEqual([liar, catchGame].map((game) => Object.keys(genericBots(game)).join()), [
    "random",
    "random",
  ]);
  assert.deepEqual(Object.keys(botExports(liar)), ["mark"]);
});

Deno.test("a tried move gives the next seat's view, and changes nothing", () => {
  const state = definitionOf(connectFour).start({}, 0, ["bot", "bot"]);
  const [seat] = state.toAct;
  const view = state.view(seat);
  const { toAct, scores, outcome, ...next } = tryMove(view, 3);
  assert.deepEqual(view, state.view(seat));
  state.step([null, null].with(seat, 3));
  assert.deepEqual([next, toAct, scores, outcome], [
    state.view(1 - seat),
    [1 - seat],
    [0, 0],
    null,
  ]);
  assert.throws(() => tryMove(view, 7), /7 was tried for seat \d, whose actions are/);
  const atOnce = definitionOf(lowest).start({}, 0, ["bot", "bot", "bot"]).view(0);
  assert.deepEqual(botExports(lowest).tryMoves(atOnce, [1, 1, 4]).scores, [0, 0, 1]);
});
