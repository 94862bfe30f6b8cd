import assert from "node:assert/strict";
import { definitionOf } from "../../src/engine/definition.ts";
import { defineOptions } from "../../src/engine/options.ts";
import { outcomeByMerit } from "../../src/engine/outcome.ts";
import { Playback } from "../../src/engine/playback.ts";
import { Fault, QueuedPlayer } from "../../src/engine/player.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { Refusal } from "../../src/core/refusal.ts";
import { scripted } from "../support/players.ts";

/** For three steps, every seat that is still in adds a number to its score. */
function addingGame(changes = {}) {
  return definitionOf({
    id: "adding",
    seats: [1, 2, 3, 4],
    hasSecrets: false,
    options: defineOptions({}),
    start: ({ kinds }) => ({ step: 0, scores: kinds.map(() => 0), out: [] }),
    toAct: ({ scores, out }) => [...scores.keys()].filter((seat) => !out.includes(seat)),
    view: ({ step }) => ({ step }),
    parseAction(raw) {
      if (typeof raw !== "number") throw new Refusal("expected a number");
      return raw;
    },
    whyIllegal: (_view, action) => action > 9 ? "that is too much" : null,
    actions: () => [0, 1],
    play(state, actions) {
      state.step++;
      actions.forEach((action, seat) => state.scores[seat] += action ?? 0);
      return [{ type: "added" }];
    },
    removeSeats: (state, seats) => (state.out.push(...seats), []),
    steps: ({ step }) => step,
    scores: ({ scores }) => [...scores],
    outcome: ({ step, scores }) => step < 3 ? null : outcomeByMerit(scores, "steps"),
    save: (state) => structuredClone(state),
    load: (saved) => structuredClone(saved),
    ...changes,
  });
}

const adds = (number) => scripted(() => number);
const failsAt = (failing, answer = new Fault("error", "broken")) =>
  scripted(({ step }) => step === failing ? answer : 9);

function matchOf(sources, game = addingGame()) {
  const seats = sources.map(() => ({ kind: "bot", name: "bot" }));
  return startMatch({ game, settings: {}, seats }, 0, sources);
}

Deno.test("every seat gets a rank, and equals share one", async () => {
  const { winner, ranks, scores } = await matchOf([1, 3, 3, 2].map(adds)).match.run();
  assert.deepEqual([winner, ranks, scores], [null, [3, 0, 0, 2], [3, 9, 9, 6]]);
});

Deno.test("a fault in seat 2 of three ranks it last, and the others play on", async () => {
  assert.deepEqual(await matchOf([adds(1), adds(2), failsAt(1)]).match.run(), {
    steps: 3,
    scores: [3, 6, 9],
    winner: 1,
    ranks: [1, 0, 2],
    end: "steps",
    fault: { seat: 2, kind: "error", step: 1, message: "broken" },
  });
});

Deno.test("of several faults all are listed, the first ranks last, and the replay agrees", async () => {
  const { match, recording } = matchOf([failsAt(2, 10), failsAt(0), adds(1), failsAt(2, "ten")]);
  const { ranks, fault, faults } = await match.run();
  assert.deepEqual(ranks, [1, 3, 0, 1]);
  assert.deepEqual(faults.map(({ seat, kind, message }) => `${seat} ${kind}: ${message}`), [
    "1 error: broken",
    "0 illegal: that is too much",
    "3 illegal: expected a number",
  ]);
  assert.equal(fault, faults[0]);
  const playback = new Playback(recording());
  playback.seek(Infinity);
  assert.deepEqual(playback.state.outcome, match.state.outcome);
});

Deno.test("a fault ends a duel, and a game that cannot go on without the seat", async () => {
  const cases = [
    [[adds(0), failsAt(1)], addingGame(), 0, [0, 1]],
    [[failsAt(1), failsAt(1)], addingGame(), null, [0, 0]],
    [[failsAt(1)], addingGame(), null, [0]],
    [[adds(0), failsAt(1), adds(1)], addingGame({ removeSeats: null }), null, [0, 2, 0]],
  ];
  for (const [sources, game, ...expected] of cases) {
    const { steps, end, winner, ranks } = await matchOf(sources, game).match.run();
    assert.deepEqual([steps, end, winner, ranks], [1, "fault", ...expected]);
  }
});

Deno.test("a step waits for every answer, but not past a deadline", () => {
  const person = new QueuedPlayer();
  const game = addingGame({ tickMs: 100 });
  const { match } = matchOf([adds(1), person], game);
  assert.equal(match.advance(), false);
  person.queue.push(5);
  assert.deepEqual([match.advance(), match.advance(), match.advance(true)], [true, false, true]);
  assert.deepEqual(match.state.scores, [2, 5]);
});

Deno.test("an observer is told each step's actions and events, until it is taken off", () => {
  const { match } = matchOf([adds(1), failsAt(1), adds(2)]);
  const seen = [];
  const stop = match.observe({ onStep: (actions, [{ type }]) => seen.push([...actions, type]) });
  match.advance();
  match.advance();
  stop();
  match.advance();
  assert.deepEqual(seen, [[1, 9, 2, "added"], [1, null, 2, "added"]]);
});

Deno.test("each player is told the result once, with its own seat", async () => {
  const told = [];
  const listening = (source) => ({
    createPlayer: (context) => ({
      ...source.createPlayer(context),
      end: ({ seat, winner }) => told.push([seat, winner]),
    }),
  });
  await matchOf([adds(1), adds(2), failsAt(0)].map(listening)).match.run();
  assert.deepEqual(told, [[0, 1], [1, 1], [2, 1]]);
});
