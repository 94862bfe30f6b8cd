import assert from "node:assert/strict";
import { Refusal } from "../../../src/core/refusal.ts";
import { exchange, imported, play, rules, started, wideFile } from "./positions.ts";

const written = (state) => exchange.write(state, ["person", "bot"]);
const sunk = (field) => field.map((row) => row.map((cell) => cell === 1 ? 2 : cell));

Deno.test("a board that is not square survives export and import", () => {
  assert.deepEqual(written(imported()), wideFile());
  const state = started({ rows: "5", columns: "12" }, 3);
  play(state, 0, { row: 4, column: 11 });
  const copy = imported(JSON.parse(JSON.stringify(written(state))));
  for (const seat of [0, 1]) {
    const [before, after] = [state, copy].map((game) => rules.view(game, seat));
    assert.deepEqual(after, { ...before, myVolley: [], enemyVolley: [] });
  }
});

Deno.test("mode gives the seats, play the turn, and a shot adds 2 to step", () => {
  const file = wideFile();
  assert.deepEqual(exchange.read(file).seats, ["person", "bot"]);
  [file.settings.mode, file.game_state.play] = ["multi", "field_enemy"];
  assert.deepEqual(exchange.read(file).seats, ["person", "person"]);
  const state = imported(file);
  assert.equal(play(state, 1, { row: 3, column: 3 }), null);
  assert.deepEqual(written(state).game_state, { play: "field_hero", step: 11, state: "active" });
});

Deno.test("letter case, quoted numbers and words for cells are all read", () => {
  const text = JSON.stringify(wideFile()).replace(/\d+/g, '" $&"').toUpperCase();
  const file = JSON.parse(text);
  file.FIELD_HERO[0] = ["Ship", "HIT", "water", "watter", 0, "0", "miss"];
  assert.ok(exchange.recognises(file));
  assert.deepEqual(written(imported(file)), wideFile());
  assert.ok(!exchange.recognises({ settings: {}, state: {} }));
});

Deno.test("the cells decide whether a game is over", () => {
  const file = wideFile();
  file.game_state.state = "finished";
  assert.match(exchange.read(file).warnings.join(), /game_state.state: .* play goes on/);
  assert.equal(rules.outcome(imported(file)), null);
  Object.assign(file.game_state, { state: "active", game_state: "finish" });
  file.field_hero = sunk(file.field_hero);
  assert.deepEqual(rules.outcome(imported(file)), { winner: 1, ranks: [1, 0], end: "sunk" });
  assert.equal(written(imported(file)).game_state.state, "finish");
});

Deno.test("too few ships load with a warning, and can be saved and exported", () => {
  const file = wideFile();
  file.settings.ship = 4;
  assert.match(exchange.read(file).warnings[1], /^field_enemy: found 3 ships, expected 4/);
  const state = imported(file);
  assert.equal(rules.view(state, 0).shipsLeft, 2);
  assert.deepEqual(written(rules.load(rules.save(state), state.options)), file);
});

Deno.test("each rule has a refusal that names the field, the find and the expectation", () => {
  const cases = [
    [(f) => delete f.settings, "settings: found nothing, expected { ... }"],
    [
      (f) => f.settings.plan_x = 4,
      "settings.plan_x: found 4, expected a whole number from 5 to 26",
    ],
    [(f) => f.settings.plan_y = "wide", 'settings.plan_y: found "wide", expected a whole number'],
    [(f) => f.settings.ship = 0, "settings.ship: found 0, expected a whole number from 1"],
    [(f) => f.settings.block = 1.5, "settings.block: found 1.5, expected a whole number from 1"],
    [(f) => f.settings.mode = "duo", 'settings.mode: found "duo", expected "single" or "multi"'],
    [(f) => f.settings.Mode = "multi", 'settings.mode: found "mode" and "Mode", expected only one'],
    [(f) => f.game_state = "finish", 'game_state: found "finish", expected { ... }'],
    [(f) => f.game_state.play = 0, 'game_state.play: found 0, expected "field_hero" or'],
    [(f) => f.game_state.step = -2, "game_state.step: found -2, expected a whole number from 0"],
    [(f) => f.game_state.state = "on", 'game_state.state: found "on", expected "active", "finish"'],
    [(f) => delete f.field_enemy, "field_enemy: found nothing, expected a list of 5 rows"],
    [(f) => f.field_hero.pop(), "field_hero: found 4 rows, expected 5 (settings.plan_x)"],
    [(f) => f.field_hero[1].push(0), "field_hero, row 2: found 8 cells, expected 7"],
    [(f) => f.field_enemy[2][4] = 4, "field_enemy, row 3, column 5: found 4, expected 0 (water),"],
    [(f) => f.field_enemy[0][0] = null, "field_enemy, row 1, column 1: found null, expected 0"],
    [(f) => f.field_hero[4][0] = 0, "field_hero: found 5 ship or hit cells, expected 6"],
    [(f) => f.settings.ship = 2, "field_hero: found 3 ships, expected 2 (settings.ship)"],
    [
      (f) => Object.assign(f, { field_hero: sunk(f.field_hero), field_enemy: sunk(f.field_enemy) }),
      "field_hero and field_enemy: found every ship sunk in both, expected",
    ],
  ] as const;
  for (const [damage, start] of cases) {
    const file = wideFile();
    damage(file);
    assert.ok(exchange.recognises(file));
    assert.throws(() => exchange.read(file), (error) => {
      assert.equal(error.message.slice(0, start.length), start);
      return error instanceof Refusal;
    });
  }
});
