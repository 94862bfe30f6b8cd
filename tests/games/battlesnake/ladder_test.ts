import assert from "node:assert/strict";
import { followRequest, parseRequest } from "../../../src/integrations/battlesnake/host.ts";
import { ladderGame } from "./ladder.ts";
import { placed } from "./pictures.ts";

const RULESETS = ["standard", "royale", "constrictor", "wrapped"];
const gameOf = (seed) =>
  ladderGame(seed, { ruleset: RULESETS[seed % 4], shrinkEveryNTurns: "2", minimumFood: "3" });
const GAMES = Array.from({ length: 40 }, (_, seed) => gameOf(seed));

const after = (state, request, occasion = "move") =>
  followRequest(state, parseRequest(request), occasion, 500).state;
const idsIn = (state) => state.view(0).board.snakes.map(({ id }) => id);
const lastToLive = ({ turns }) => Number(turns.at(-2).living[0].at(-1));

Deno.test("a ladder game shows only the living, and ends as it did", () => {
  for (const game of GAMES) {
    let state = null;
    for (const turn of game.turns) {
      state = after(
        state,
        turn.requestFor(lastToLive(game)),
        turn === game.turns.at(-1) ? "end" : "move",
      );
      assert.deepEqual(idsIn(state), turn.living);
    }
    assert.deepEqual(state.outcome, game.outcome);
  }
  assert.ok(new Set(GAMES.map(({ outcome }) => outcome.end)).size >= 5);
});

Deno.test("after joining or missing turns no living snake is hidden, and the next turn is exact", () => {
  for (const game of GAMES.slice(0, 16)) {
    const { turns } = game;
    const requests = turns.map(({ requestFor }) => requestFor(lastToLive(game)));
    for (let turn = 1; turn < turns.length - 2; turn++) {
      for (const seen of [null, ...[turn - 2, turn - 7].filter((seen) => seen >= 0)]) {
        const state = after(seen === null ? null : after(null, requests[seen]), requests[turn]);
        assert.ok(turns[turn].living.every((id) => idsIn(state).includes(id)));
        assert.deepEqual(idsIn(after(state, requests[turn + 1])), turns[turn + 1].living);
      }
    }
  }
});

Deno.test("a snake that died early is told the winner, though it saw none of the turns since", () => {
  const told = GAMES.map(({ turns, outcome }) => {
    const death = turns.findIndex(({ living }) => living.length < 4);
    const seat = [0, 1, 2, 3].find((seat) => !turns[death].living.includes(`seat-${seat}`));
    const state = turns.slice(0, death).reduce(
      (state, turn) => after(state, turn.requestFor(seat)),
      null,
    );
    const winner = after(state, turns.at(-1).requestFor(seat), "end").outcome?.winner ?? null;
    return winner === outcome.winner ? "right" : winner === null ? "unknown" : "wrong";
  });
  assert.ok(!told.includes("wrong"));
  assert.ok(told.filter((verdict) => verdict === "right").length >= 36, `${told}`);
});

Deno.test("an end that follows missed turns names the true winner, or none", () => {
  // In the added games, a snake that died earlier looks more like the winner than the winner does.
  for (const { turns, outcome } of [...GAMES, ...[61, 75, 79, 115, 124, 562].map(gameOf)]) {
    for (const seat of [0, 1, 2, 3]) {
      const lastSeen = turns.slice(0, -1).findLast(({ living }) => living.includes(`seat-${seat}`));
      for (const state of [null, after(null, lastSeen.requestFor(seat))]) {
        const winner = after(state, turns.at(-1).requestFor(seat), "end").outcome?.winner ?? null;
        assert.ok(winner === null || winner === outcome.winner, `${winner} for ${outcome.winner}`);
      }
    }
  }
});

Deno.test("the official tool's end, which is a turn later than its board, has the winner", () => {
  for (const seat of [0, 1]) {
    const game = placed("... >>A B<.");
    let state = after(null, game.view(seat));
    game.step(["up", "left"]);
    if (seat === 0) state = after(state, game.view(0));
    assert.equal(after(state, { ...game.view(seat), turn: 2 }, "end").outcome.winner, 0);
  }
});
