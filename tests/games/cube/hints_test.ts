import assert from "node:assert/strict";
import { indexOf, matchingPresses, opposite, PLACES } from "../../../src/games/cube/rules/tiles.ts";
import { geometryFor } from "../../../src/games/cube/ui/geometry.ts";
import { cube } from "../../support/games.ts";
import { contextOf, draw, justNow, LOOKS, screenOf } from "../../support/screens.ts";

const { rules, ui: { ranking } } = cube;
const KEYS_SHOWN = /[←→↑↓]/;

function frameOf(view, changes, look = LOOKS.plain) {
  const context = contextOf(cube, 1, changes);
  return draw(80, 23, (canvas) => screenOf(cube).draw(canvas, view, context), look);
}

/** Whether each of a game's first eight toggles shows its keys, `waitSteps` after it came. */
function guided(settings, kind, waitSteps) {
  const state = rules.start(null, 1, [kind]);
  return Array.from({ length: 8 }, () => {
    while (state.mismatches.length === 0) rules.step(state, [null]);
    for (let step = 0; step < waitSteps; step++) rules.step(state, [null]);
    const view = rules.view(state, 0);
    rules.step(state, [matchingPresses(view)[0]]);
    return Number(KEYS_SHOWN.test(frameOf(view, { settings }).rows().join()));
  }).join("");
}

Deno.test("by default five toggles are guided, however late they are answered", () => {
  for (const [kind, waitSteps] of [["person", 0], ["person", 60], ["bot", 3]]) {
    assert.equal(guided(rules.options.initial, kind, waitSteps), "11111000");
  }
  assert.equal(guided({ hints: "on" }, "person", 0), "11111111");
  assert.equal(guided({ hints: "off" }, "person", 0), "00000000");
});

Deno.test("an unguided answer looks like any other tile, even while an effect lights them all", () => {
  const { runs } = geometryFor({ width: 80, height: 23 });
  for (const locked of PLACES.filter((_, tile) => tile % 5 === 0)) {
    const answer = indexOf(opposite(locked));
    const state = { ...rules.start(null, 0, ["person"]), step: 1000, score: 500 };
    const quiet = rules.view(state, 0);
    state.on[indexOf(locked)] = true;
    state.mismatches.push({ tile: indexOf(locked), locked: true, sinceMs: 34_000 });
    const tile = { ...locked, row: (locked.row + 2) % 4 };
    for (const event of [{ type: "missed", tile }, { type: "matched", tile, points: 140 }]) {
      for (const [look, ageMs] of [[LOOKS.plain, 200], [LOOKS.ascii, 400], [LOOKS.ascii, 5000]]) {
        const trueColour = { ...look, depth: look.ascii ? "true" : "none" };
        const [before, after] = [quiet, rules.view(state, 0)].map((view) => {
          const changes = { best: 499, events: justNow([event], ageMs) };
          const { glyphs, bg, attributes } = frameOf(view, changes, trueColour);
          return runs.filter((run) => run.tile === answer).map(({ x, y, width }) =>
            [glyphs, bg, attributes].map((cells) => cells.slice(80 * y + x, 80 * y + x + width))
          );
        });
        assert.deepEqual(after, before);
      }
    }
  }
});

Deno.test("without hints the locked tile has the clock, and a wrong press still shows its keys", () => {
  const state = { ...rules.start(null, 0, ["person"]), nextToggleMs: Infinity };
  const text = () => frameOf(rules.view(state, 0), { settings: { hints: "off" } }).rows().join();
  state.on[5] = true;
  state.mismatches.push({ tile: 5, locked: true, sinceMs: 0 });
  state.step = 124;
  assert.match(text(), /W■ 6s/);
  rules.step(state, [{ wall: "top", row: 0, column: 0 }]);
  assert.match(text(), /↑1 9s.*W■!5s.*↓Z 9s/);
});

Deno.test("scores with hints on stand with the released ones, apart from the others", () => {
  const tables = ["first", "off", "on"].map((hints) => ranking.table({ hints }));
  assert.deepEqual(tables, ["Without hints", "Without hints", "All scores"]);
  assert.throws(() => ranking.table({ hints: "yes" }), /hints must be first, on or off/);
});
