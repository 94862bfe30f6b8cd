/** Games in one file get all that the defaults promise. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { loadGame, newGame } from "botcade/engine";
import { botExports } from "../../../src/bots/generic/positions.ts";
import { Refusal } from "../../../src/core/refusal.ts";
import { definitionOf } from "../../../src/engine/definition.ts";
import { Playback } from "../../../src/engine/playback.ts";
import { takeCheckpoints, verifyReplay } from "../../../src/engine/verify.ts";
import { checkGame } from "../../../src/games/check.ts";
import connectFour from "../../../src/games/starter.ts";
import { viaJson } from "../../support/damage.ts";
import { ROOT, scratch } from "../../support/program.ts";
import { draw, frameInputOf, key, LOOKS, screenOf } from "../../support/screens.ts";
import catchGame from "./catch.ts";
import liar from "./liar.ts";
import lowest from "./lowest.ts";
import { DOC_FILES, handleOf, importGame, NO_FILE, play } from "./support.ts";

const { spec: nim } = await importGame(DOC_FILES["nim.ts"]);
const { spec: treasure } = await importGame(DOC_FILES["treasure.ts"]);

function started(spec, kinds = new Array(spec.seats[0]).fill("person"), seed = 1) {
  const game = handleOf(spec);
  const [state, screen] = [game.start(game.options.initial, seed, kinds), screenOf(game)];
  const frame = (changes = {}) => screen({ ...frameInputOf(state), ...changes });
  const text = (changes = {}) => draw(80, 23, frame(changes).draw).rows().join("\n");
  return { game, state, frame, text };
}

for (const spec of [nim, treasure, connectFour, liar, lowest, catchGame]) {
  Deno.test(`${spec.id} passes the check, replays, and draws in every look`, () => {
    assert.deepEqual(checkGame(spec, NO_FILE).warnings, []);
    for (const count of spec.seats) {
      const { result, state, recording } = play(spec, new Array(count).fill("random"), 3);
      assert.equal(result.fault, undefined);
      const replay = { ...recording(), state: viaJson(recording().state) };
      assert.deepEqual(verifyReplay(replay, takeCheckpoints(replay)), state.outcome);
      const playback = new Playback(replay);
      for (const step of [0, 1, playback.length]) {
        playback.seek(step);
        for (const look of Object.values(LOOKS)) {
          const frame = screenOf(replay.game)(frameInputOf(playback.state, 100));
          assert.doesNotMatch(draw(80, 23, frame.draw, look).rows().join(), /undefined|NaN|null/);
        }
      }
    }
  });
}

Deno.test("the games of the docs type-check with inferred types, and its bot wins", async () => {
  const mistyped = DOC_FILES["nim.ts"].replace(
    "state.turn = 1 - state.turn",
    "// @ts-expect-error\nstate.turn = ''",
  );
  using folder = scratch({
    "nim.ts": DOC_FILES["nim.ts"],
    "treasure.ts": DOC_FILES["treasure.ts"],
    "mistyped.ts": mistyped,
    "use.ts": `import { newGame } from "botcade/engine";
      const game = newGame(await import("./treasure.ts"), { options: { size: 5 } });
      export const row: number = game.view(0).holes[0].row + game.legalActions(0)[0].column;`,
  });
  const files = ["nim.ts", "treasure.ts", "mistyped.ts", "use.ts"].map((name) =>
    join(folder.path, name)
  );
  const samples = ["liar", "lowest", "catch"].map((name) => `tests/games/one_file/${name}.ts`);
  const args = ["check", "-q", "-c", "deno.json", ...files, ...samples];
  const { success, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output();
  assert.ok(success, new TextDecoder().decode(stderr));

  const body = DOC_FILES["bots/nim/careful.ts"].replace(/^import.*/, "").replace(
    "export default",
    "return",
  );
  const bot = new Function("tryMove", body)(botExports(nim).tryMove);
  const seeds = [0, 1, 2, 3, 4, 5].filter((seed) =>
    started(nim, undefined, seed).state.view(0).state.sticks < 20
  );
  assert.ok(seeds.length > 2);
  for (const seed of seeds) assert.equal(play(nim, [bot.move, "hard"], seed).result.winner, 0);
});

Deno.test("what bots' processes load needs no package and only ECMAScript's globals", async () => {
  for (const entry of ["src/games/starter.ts", "src/bots/generic/mod.ts"]) {
    const args = ["bundle", "-q", "--external=npm:*", entry];
    const { stdout } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output();
    const code = new TextDecoder().decode(stdout).replace(/^\s*(\/\/|\/?\*).*/gm, "");
    assert.match(code, /^export /m);
    assert.doesNotMatch(code, /^import |node_modules|\bDeno\b|structuredClone|TextEncoder/m);
    assert.ok(code.length < 30_000, `${entry}: ${code.length}`);
  }
  assert.deepEqual(Object.keys(await import("botcade/game")), [
    "defineGame",
    "rgb",
    "seatColour",
    "tileGrid",
  ]);
});

Deno.test("a bot is shown the seat, the step, the state and its actions, as copies", () => {
  const state = definitionOf(nim).start({}, 1, ["bot", "bot"]);
  const { sticks } = state.view(0).state;
  state.view(0).state.sticks = 0;
  state.step([2]);
  assert.deepEqual(state.view(1), {
    seat: 1,
    step: 1,
    state: { sticks: sticks - 2, turn: 1 },
    actions: [1, 2, 3],
  });
  assert.deepEqual(state.view(0).actions, []);
  assert.throws(() => state.step([null, "2"]), /expected one of \[1,2,3\], but got "2"/);
});

Deno.test("an action is legal whatever the order of its keys", () => {
  const { state } = started(treasure);
  state.step([{ column: 2, row: 1 }]);
  assert.equal(state.view(0).holes[0].column, 2);
});

Deno.test("a seat sees only its own secrets, and a spectator none until the end", () => {
  const { game, state, frame, text } = started(liar);
  const hands = state.save().data.hands.map((hand) => hand.join(" "));
  assert.ok(game.hasSecrets && frame().context.state === null);
  assert.deepEqual(Object.keys(state.view(0)), ["seat", "step", "yourDice", "bid", "actions"]);
  assert.deepEqual(hands.map((hand) => text({ seat: 1 }).includes(hand)), [false, true]);
  state.step([2]);
  assert.doesNotMatch(text({ seat: 1 }), /ANN: 2/);
  assert.deepEqual(hands.map((hand) => text({ isSpectator: true }).includes(hand)), [false, false]);
  assert.match(text({ isSpectator: true }), /BOB to move[^]*Only the players/);
});

Deno.test("without draw and input, the state is text and the actions are a menu", () => {
  const { state, frame, text } = started(nim);
  state.step([3]);
  assert.match(text(), /STICKS +1\d[^]*YOUR MOVE/);
  assert.match(text(), /ANN: 3/);
  assert.equal(frame().handle(key("down")), null);
  assert.deepEqual(frame().handle(key("enter")), { seat: 1, action: 2 });
  assert.deepEqual(frame().handle({ type: "click", target: ["item", 2] }), { seat: 1, action: 3 });
});

Deno.test("a grid takes arrows, digits and clicks, and a full column is refused", () => {
  const { state, frame } = started(connectFour);
  const [seat] = state.toAct;
  frame().handle(key("left"));
  assert.deepEqual(frame().handle(key("enter")), { seat, action: 2 });
  assert.deepEqual(frame().handle(key("7")), { seat, action: 6 });
  const x = draw(80, 23, frame().draw).rows()[2].indexOf("5");
  for (const look of Object.values(LOOKS)) {
    const picture = draw(80, 23, frame().draw, look);
    const target = picture.targetAt(x, 12);
    assert.deepEqual(frame().handle({ type: "click", target }), { seat, action: 4 });
  }
  for (let disc = 0; disc < 6; disc++) {
    state.step([0, 1].map((seat) => state.mustAct(seat) ? 0 : null));
  }
  assert.deepEqual(frame().handle(key("1")), { refusal: "That move is not allowed now." });
});

Deno.test("on a clock, two people at one keyboard each have their keys", () => {
  const { state, frame } = started(catchGame, ["person", "person"]);
  assert.equal(state.tickMs, 150);
  assert.deepEqual([key("left"), key("d")].map((input) => frame().handle(input)), [
    { seat: 0, action: "left" },
    { seat: 1, action: "right" },
  ]);
});

Deno.test("the menus, dials, bots and rankings follow from the rules", () => {
  const labels = (spec) => handleOf(spec).ui.menu.map(({ label }) => label).join();
  assert.equal(labels(nim), "PLAYER VS COMPUTER,AUTO PLAY,LOAD,HOW TO PLAY,EXIT");
  assert.equal(labels(lowest), "PARTY,AUTO PLAY,LOAD,HOW TO PLAY,EXIT");
  assert.match(labels(catchGame), /^SINGLE PLAY,.*HIGH SCORES/);
  assert.deepEqual(Object.keys(handleOf(nim).bots.opponents), ["EASY", "MEDIUM", "HARD"]);
  assert.deepEqual(Object.keys(handleOf(liar).bots.notes), ["random"]);
  const { ui, options } = handleOf(treasure);
  assert.deepEqual(ui.dials.map(({ keys, values }) => `${keys} ${values}`), [
    "s 4,5,6,7,8,9",
    "l off,on",
  ]);
  assert.deepEqual(options.parse({ size: "9", clues: "false" }), { size: 9, clues: false });
  assert.throws(
    () => options.parse({ size: "3", clues: "on" }),
    /size must be a whole number from 4 to 9/,
  );
  assert.deepEqual(handleOf(liar).options.parse({ dice: "8" }), { dice: 8 });
});

Deno.test("a seat that faults among three ranks last, the others play on, and the replay agrees", () => {
  const faultsAt = (step) => (view) => view.step >= step ? "nonsense" : view.actions.at(-1);
  for (
    const [spec, players, faults] of [
      [lowest, ["random", faultsAt(2), "random"], 1],
      [treasure, ["random", faultsAt(2), "random"], 1],
      [treasure, ["random", faultsAt(1), faultsAt(1)], 2],
    ]
  ) {
    const { result, recording } = play(spec, players, 4);
    assert.deepEqual([result.ranks[1], result.end === "fault"], [2, faults === 2]);
    assert.ok(faults === 2 || result.steps > result.fault.step + 1);
    assert.equal(verifyReplay(recording(), takeCheckpoints(recording())).winner, result.winner);
  }
});

Deno.test("a game of bots ends at its limit, ranked by score, and one with a person goes on", () => {
  const endless = { ...lowest, outcome: () => null, stepLimit: 20 };
  const { result } = play(endless, [() => 1, () => 2, () => 2]);
  assert.deepEqual([result.end, result.steps, result.ranks], ["limit", 20, [0, 1, 1]]);
  const { state } = started(endless, ["bot", "person", "bot"]);
  for (let step = 0; step < 30; step++) state.step([1, 2, 3]);
  assert.equal(state.clone().outcome, null);
});

Deno.test("a stored game that is damaged or of other rules is refused", () => {
  const saved = { settings: {}, state: started(nim).state.save() };
  for (const data of [undefined, null, 5, { sticks: 3, turn: 9 }]) {
    const state = viaJson({ ...saved.state, data });
    assert.throws(() => handleOf(nim).restore({ settings: {}, state }), Refusal);
  }
  assert.throws(() => handleOf({ ...nim, version: 2 }).restore(saved), /rules of nim have changed/);
});

Deno.test("a game with its own format may save a new field once it raises its version", () => {
  const own = (version, extra) =>
    definitionOf({
      ...lowest,
      version,
      save: (state) => ({ ...viaJson(state), ...extra }),
      load: ({ round, points }) => ({ round, points: [...points] }),
      steps: ({ round }) => round,
    });
  const replay = play(lowest, ["random", "random", "random"], 0, own(1, {})).recording();
  const checkpoints = takeCheckpoints(replay);
  assert.throws(
    () => verifyReplay({ ...replay, game: own(1, { added: 1 }) }, checkpoints),
    /altered/,
  );
  const newer = { ...replay, game: own(2, { added: 1 }) };
  assert.deepEqual(verifyReplay(newer, checkpoints).ranks, replay.result.ranks);
  const wrong = { ...newer, result: { ...replay.result, scores: [9, 9, 9] } };
  assert.throws(() => verifyReplay(wrong, checkpoints), /the result's scores/);
  assert.throws(() => verifyReplay(replay, takeCheckpoints(newer)), /newer rules of lowest/);
});

Deno.test("a grid shows its cursor without colour, and a bot's marks", () => {
  const { frame, text } = started(treasure);
  const cursorAt = () => text().indexOf("[░");
  const before = cursorAt();
  frame().handle(key("left"));
  assert.ok(cursorAt() > 0 && cursorAt() < before);
  const board = started(connectFour, ["bot", "bot"]);
  const seats = [0, 1].map(() => ({ name: "BOT", kind: "bot", here: false }));
  const marks = [{ seat: 0, step: 0, marks: [{ cells: [{ row: 5, column: 2 }, 9], label: "zz" }] }];
  const picture = draw(80, 23, board.frame({ seats, marks }).draw);
  const y = picture.rows().findIndex((row) => row.includes("zz"));
  assert.deepEqual(picture.targetAt(picture.rows()[y].indexOf("zz"), y), ["tile", 5, 2]);
});

Deno.test("botcade/engine plays, saves and loads a game from its module", () => {
  const game = newGame({ default: treasure }, { seed: 2, options: { size: 9, clues: false } });
  assert.equal(game.legalActions(0).length, 81);
  game.step([{ row: 8, column: 8 }]);
  const loaded = loadGame(viaJson(game.save()), treasure);
  assert.deepEqual([loaded.view(0), loaded.toAct], [game.view(0), [1]]);
  assert.deepEqual(loaded.view(0).holes, [{ row: 8, column: 8, clue: null }]);
  assert.throws(() => loadGame(game.save(), nim), /a game of "treasure", not of nim/);
  assert.throws(() => newGame({}), /the game: id: is missing/);
});

Deno.test("a game's legend replaces the default caption and notes of a web page", () => {
  const notesOf = ({ seats }) => seats.map(({ note }) => note);
  assert.deepEqual(notesOf(started(nim).frame().legend()), ["to move", ""]);
  const legend = ({ state }) => ({ caption: `turn ${state.turn}`, notes: ["first"] });
  const own = started({ ...nim, legend }).frame().legend();
  assert.deepEqual([own.caption, notesOf(own)], ["turn 0", ["first", ""]]);
});

Deno.test("a replay is refused for an altered score at the end of a long list", () => {
  const game = { ...nim, scores: () => new Array(5).fill(1 / 3), seats: [5] };
  const replay = play(game, new Array(5).fill("random")).recording();
  const altered = { ...replay, result: { ...replay.result, scores: game.scores().with(4, 0.34) } };
  assert.throws(() => verifyReplay(altered, takeCheckpoints(replay)), /the result's scores/);
});
