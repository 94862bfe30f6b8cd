/** A user's game that goes wrong is refused with its file and line. */

import assert from "node:assert/strict";
import { Refusal } from "../../../src/core/refusal.ts";
import { Fault } from "../../../src/engine/player.ts";
import { Match } from "../../../src/engine/match.ts";
import { checkGame } from "../../../src/games/check.ts";
import { DOC_FILES, handleOf, importGame, play } from "./support.ts";

const NIM = DOC_FILES["nim.ts"];
const TAKE = "state.sticks -= actions[state.turn]!;";
const LAST = "  outcome:";

/** What is replaced in Nim, by what, a text on the line that is to blame, and the message. */
const FAULTS = [
  [
    TAKE,
    `${TAKE}\nif (state.sticks === 5) null.x;`,
    "null.x",
    /play threw TypeError.*\(step \d+, actions \[/,
  ],
  [TAKE, `${TAKE} throw "no";`, "play(", /play threw "no"/],
  [TAKE, `${TAKE} state.seen = [new Set()];`, "play(", /after play, state.seen\[0\] is a Set/],
  [TAKE, `${TAKE} state.seen = new Int8Array();`, "play(", /state.seen is an Int8Array/],
  [TAKE, `${TAKE} state.me = state;`, "play(", /state.me holds itself/],
  [TAKE, "state.sticks -= actions[5];", "play(", /state.sticks is NaN/],
  [TAKE, "return { ...state, sticks: 0 };", "play(", /returned a new state/],
  [TAKE, "", "outcome:", /the game never ends/],
  [TAKE, `${TAKE}\nstate.luck = Math.random();`, "luck", /play uses Math.random/],
  [TAKE, `${TAKE}\nstate.at = Date.now();`, "state.at", /play uses the clock/],
  [TAKE, `${TAKE}\nstate.at = +new Date();`, "state.at", /play uses the clock/],
  [
    TAKE,
    `${TAKE} state.n = globalThis.nimCalls = (globalThis.nimCalls ?? 0) + 1;`,
    "play(",
    /a saved game went on differently/,
  ],
  ["play(", "async play(", "play(", /play must not be async/],
  ["start: ({ random }) => (", "start: ({ random }) => void (", "start:", /start returned nothing/],
  [
    "[state.turn],",
    "state.turn,",
    "toAct:",
    /toAct returned 0, expected a list of seats from 0 to 1/,
  ],
  ["[state.turn],", "[],", "toAct:", /expected a seat to act/],
  ["[state.turn],", "[state.turn = 1 - state.turn],", "toAct:", /toAct changed the state/],
  ["count <= state.sticks", "count > 5", "actions:", /actions returned \[\], expected an action/],
  ["winner: 1 - state.turn", "winner: 2", "outcome:", /outcome returned .*seat from 0 to 1/],
  ["winner: 1 - state.turn", "ranks: [0]", "outcome:", /ranks that are a list of 2 numbers/],
  [LAST, `  scores: () => 3,\n${LAST}`, "scores:", /scores returned 3/],
  [LAST, `  view: (state) => state.hands[0],\n${LAST}`, "view:", /view threw TypeError/],
  [LAST, `  draw: (canvas) => canvas.paint(),\n${LAST}`, "draw:", /draw threw TypeError/],
  [LAST, `  draw: (canvas) =>\ncanvas.text(0, 0),\n${LAST}`, "canvas.text", /draw threw TypeError/],
  [LAST, `  input: () => new Map(),\n${LAST}`, "input:", /input must return JSON data/],
  [LAST, `  legend: ({ hand }) => hand.size,\n${LAST}`, "legend:", /legend threw TypeError/],
  [LAST, `  legend: () => "Level 1",\n${LAST}`, "legend:", /legend returned "Level 1", expected/],
  [LAST, `  legend: () => ({ notes: [1] }),\n${LAST}`, "legend:", /legend returned {"notes"/],
  [LAST, `  legend: () => ({ note: "" }),\n${LAST}`, "legend:", /legend returned {"note"/],
  [LAST, `  scorse: () => [0, 0],\n${LAST}`, "scorse", /no member "scorse"; did you mean "scores"/],
  [
    LAST,
    `  options: { size: { initial: 9, max: 5 } },\n${LAST}`,
    "options:",
    /initial size must be/,
  ],
  ["seats: [2]", "seats: 2", "seats:", /seats: found 2, expected Array/],
  ['id: "nim"', 'id: "../nim"', "id:", /id: found "..\/nim"/],
  ["export default", "export const nim =", "defineGame(", /it has no game/],
];

function refusedAt(source, blamed, message) {
  const line = source.split("\n").findIndex((text) => text.includes(blamed)) + 1;
  return (error) => {
    assert.ok(error instanceof Refusal, error.stack);
    assert.match(error.message, message);
    assert.match(error.message, new RegExp(`^mine.ts:${line}: [^\n]*$`));
    return true;
  };
}

for (const [before, after, blamed, message] of FAULTS) {
  Deno.test(`game check names the line of ${message}`, async () => {
    const source = NIM.replace(before, after);
    const { spec, file } = await importGame(source);
    assert.throws(() => checkGame(spec, file), refusedAt(source, blamed, message));
  });
}

Deno.test("an endless loop is stopped, and the clock and Math.random come back", async () => {
  const source = NIM.replace(TAKE, "while (true);");
  const { spec, file } = await importGame(source, 0.3);
  assert.throws(
    () => checkGame(spec, file),
    refusedAt(source, "play(", /play did not return within 0.3 s/),
  );
  assert.ok(Date.now() > 0 && Math.random() < 1);
});

Deno.test("a fault of the game is no fault of a bot, and its state is never saved", async () => {
  const source = NIM.replace("count <= state.sticks", "state.sticks > 15 || state.hand.size");
  const { spec, file } = await importGame(source);
  const game = handleOf(spec, file);
  const isRefused = refusedAt(source, "actions:", /actions threw TypeError/);
  assert.throws(() => play(spec, [() => 1, () => 1], 0, game), isRefused);
  // One player answers without a look, and the other takes the error for its own.
  const answers = [() => ({ action: 1 }), (state, seat) => {
    try {
      return { action: state.view(seat).actions[0] };
    } catch (error) {
      return new Fault("error", error.message);
    }
  }];
  for (const answer of answers) {
    const state = game.start({}, 0, ["bot", "bot"]);
    const match = new Match(
      state,
      ["bot", "bot"],
      (seat) => ({ ask() {}, take: () => answer(state, seat) }),
    );
    assert.throws(() => {
      while (match.advance());
    }, isRefused);
    assert.equal(match.result, null);
    assert.throws(() => state.save(), isRefused);
  }
});

Deno.test("a file that cannot be imported is refused with its line", async () => {
  for (
    const [line, message] of [["const = 1;", /cannot be loaded/], ["missing();", /ReferenceError/]]
  ) {
    const source = NIM.replace("export default", `${line}\nexport default`);
    await assert.rejects(importGame(source), refusedAt(source, line, message));
  }
});
