import assert from "node:assert/strict";
import * as fc from "fast-check";
import champion from "../../../bots/cube/champion.ts";
import { matchingPresses, opposite, PLACES, tileAt } from "../../../src/games/cube/rules/tiles.ts";
import { allowedMs, gapMs } from "../../../src/games/cube/rules/speed.ts";
import { cube } from "../../support/games.ts";
import { goodPlayer, playOut } from "./players.ts";

const { rules } = cube;

const CORNER = { wall: "left", row: 0, column: 0 };

function newGame(seed = 0, kind = "person") {
  const state = rules.start(null, seed, [kind]);
  const view = () => rules.view(state, 0);
  const press = (place) => rules.step(state, [place]);
  const waitUntil = (condition) => {
    while (!condition(view())) press(null);
  };
  const locked = () => PLACES.filter((place) => tileAt(view(), place).locked);
  return { state, view, press, waitUntil, locked };
}

function toggledGame() {
  const game = newGame();
  game.waitUntil(() => game.locked().length > 0);
  return { ...game, tile: game.locked()[0] };
}

Deno.test("pairs are mirror images", () => {
  assert.deepEqual(opposite({ wall: "left", row: 1, column: 0 }), {
    wall: "right",
    row: 1,
    column: 3,
  });
  assert.deepEqual(opposite({ wall: "top", row: 1, column: 0 }), {
    wall: "bottom",
    row: 2,
    column: 0,
  });
  for (const place of PLACES) assert.deepEqual(opposite(opposite(place)), place);
});

Deno.test("toggles start 3 s apart with 10 s allowed, and both shrink", () => {
  assert.ok(PLACES.every((place) => !tileAt(newGame().view(), place).on));
  assert.equal(toggledGame().view().elapsedMs, 3000);
  assert.deepEqual([0, 55_000, 770_000].map(gapMs), [3000, 1500, 200]);
  assert.deepEqual([0, 200_000, 800_000].map(allowedMs), [10_000, 5000, 2000]);
});

Deno.test("a locked tile ignores presses, and its opposite unlocks it", () => {
  const [pressed, idle] = [toggledGame(), toggledGame()];
  const { view, press, tile } = pressed;
  press(tile);
  idle.press(null);
  assert.deepEqual(view(), idle.view());
  press(opposite(tile));
  for (const place of [tile, opposite(tile)]) {
    assert.deepEqual(tileAt(view(), place), {
      on: true,
      locked: false,
      msLeft: null,
      msAllowed: null,
    });
  }
  assert.deepEqual([view().score, view().matches, view().meanReactionMs], [50, 1, 40]);
});

Deno.test("a match scores 50 falling to 5", () => {
  const scores = [10_000, 4900, 40].map((left) => {
    const { view, press, waitUntil, tile } = toggledGame();
    waitUntil((view) => tileAt(view, tile).msLeft <= left);
    press(opposite(tile));
    return view().score;
  });
  assert.deepEqual(scores, [50, 27, 5]);
});

Deno.test("making two walls whole after three matches earns the bonus, and after two does not", () => {
  const bonuses = [2, 3].map((count) => {
    const { state, view, press } = newGame();
    for (let tile = 0; tile < count; tile++) {
      state.on[tile] = true;
      state.mismatches.push({ tile, locked: true, sinceMs: 0 });
    }
    press({ wall: "top", row: 0, column: 0 });
    for (let tile = 0; tile < count; tile++) press(opposite(PLACES[tile]));
    return Math.round(view().score / 50) * 50 - 50 * count;
  });
  assert.deepEqual(bonuses, [0, 100]);
});

Deno.test("either tile undoes a wrong press, for no points", () => {
  for (const undo of [CORNER, opposite(CORNER)]) {
    const { view, press } = newGame();
    press(CORNER);
    assert.deepEqual(matchingPresses(view()), [CORNER, opposite(CORNER)]);
    press(undo);
    assert.deepEqual(matchingPresses(view()), []);
    assert.deepEqual([view().score, view().matches, view().wrongPresses], [0, 0, 1]);
  }
});

Deno.test("a wrong press that runs out is taken back, at 10 s", () => {
  const { view, press, waitUntil } = newGame();
  press(CORNER);
  waitUntil((view) => view.hitPoints < 3);
  assert.deepEqual([view().elapsedMs, view().hitPoints], [10_000, 2]);
  assert.equal(tileAt(view(), CORNER).on, false);
});

Deno.test("each missed pair costs exactly one hit point, and is made to match", async () => {
  const presses = fc.array(fc.option(fc.constantFrom(...PLACES), { freq: 2 }), { maxLength: 40 });
  await fc.assert(
    fc.property(fc.nat(), presses, (seed, places) => {
      const { state, view, press } = newGame(seed, "bot");
      while (rules.outcome(state) === null) {
        const [before, place] = [view(), places[state.step] ?? null];
        const due = matchingPresses(before).filter((each) => tileAt(before, each).msLeft <= 200);
        const pairs = due.reduce(
          (sum, each) => sum + (tileAt(before, opposite(each)).locked ? 1 : 0.5),
          0,
        );
        press(place);
        const after = view();
        assert.equal(after.hitPoints, Math.max(0, before.hitPoints - pairs));
        for (const each of PLACES) {
          const { on, msLeft } = tileAt(after, each);
          assert.equal(on === tileAt(after, opposite(each)).on, msLeft === null);
          assert.ok(msLeft !== 0 || after.hitPoints === 0);
        }
      }
      assert.deepEqual(rules.outcome(state), { winner: null, ranks: [0], end: "missed" });
    }),
    { seed: 1, numRuns: 40 },
  );
});

Deno.test("a perfect bot has five presses a second, and falls within 15 minutes", () => {
  const last = playOut(0, "bot", (state) => champion.move(rules.view(state, 0)));
  assert.deepEqual([last.hitPoints, last.wrongPresses, last.elapsedMs], [0, 0, 200 * last.step]);
  assert.ok(last.elapsedMs > 10 * 60_000 && last.elapsedMs <= 15 * 60_000);
});

Deno.test("a good player lasts two to four minutes", () => {
  for (let seed = 0; seed < 10; seed++) {
    const { elapsedMs } = playOut(seed, "person", goodPlayer(seed));
    assert.ok(elapsedMs >= 120_000 && elapsedMs <= 240_000, `seed ${seed}: ${elapsedMs}`);
  }
});

Deno.test("an action is null or a tile", () => {
  assert.equal(rules.parseAction(null), null);
  assert.deepEqual(rules.parseAction({ ...CORNER, note: 1 }), CORNER);
  for (const raw of [undefined, "left", { ...CORNER, wall: "back" }, { ...CORNER, row: 4 }]) {
    assert.throws(() => rules.parseAction(raw), /expected null or \{wall, row, column\}/);
  }
});

Deno.test("a position that play could not reach is refused", () => {
  const saved = rules.save(toggledGame().state);
  const [mismatch] = saved.mismatches;
  for (
    const [change, reason] of [
      [{ mismatches: [] }, /not the pairs that differ/],
      [{ mismatches: [mismatch, mismatch] }, /two mismatches/],
      [{ mismatches: [{ ...mismatch, sinceMs: 9000 }] }, /future/],
      [{ step: 1e9 }, /in the past/],
      [{ nextToggleMs: 1e9 }, /too far off/],
      [{ hitPoints: 4 }, /hitPoints/],
    ]
  ) assert.throws(() => rules.load({ ...saved, ...change }, null), reason);
});
