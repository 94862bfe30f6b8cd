import assert from "node:assert/strict";
import { indexOf, opposite, PLACES } from "../../../src/games/cube/rules/tiles.ts";
import { geometryFor } from "../../../src/games/cube/ui/geometry.ts";
import { cube } from "../../support/games.ts";
import { contextOf, draw, justNow, key, LOOKS, screenOf } from "../../support/screens.ts";

const { rules } = cube;
const tile = { wall: "top", row: 0, column: 1 };
const STILL = { ...LOOKS.plain, motion: false };

const viewOf = (changes = {}) => rules.view({ ...rules.start(null, 0, ["person"]), ...changes }, 0);

function frameOf(view, changes, look = LOOKS.plain) {
  const context = contextOf(cube, 1, changes);
  return draw(80, 23, (canvas) => screenOf(cube).draw(canvas, view, context), look);
}

/** What the pair of `tile` says, then the display's upper and lower border. */
function words(frame) {
  const { labels, back } = geometryFor({ width: 80, height: 23 });
  const pair = [tile, opposite(tile)].map((place) => labels[indexOf(place)]);
  return [...pair, back, { ...back, y: back.y + back.height - 1 }]
    .map(({ x, y, width }) => frame.rows()[y].substr(x, width).replace(/[─┌┐└┘]/g, "").trim());
}

Deno.test("a match, a slip and a miss each answer, and then ask for no more frames", () => {
  for (
    const [event, label, news, endMs] of [
      [{ type: "matched", points: 46 }, "+46", "SPEED ×1.0", 500],
      [{ type: "matched", points: 0 }, "OK", "SPEED ×1.0", 500],
      [{ type: "slipped" }, "", "WRONG TILE", 300],
      [{ type: "missed" }, "MISS", "MISSED", 700],
    ]
  ) {
    const at = (ageMs, look = LOOKS.plain) =>
      frameOf(viewOf(), { events: justNow([{ ...event, tile }], ageMs) }, look);
    for (const ageMs of [0, endMs - 1]) {
      assert.deepEqual(words(at(ageMs)), [label, label, "", news]);
      assert.ok(at(ageMs).redrawInMs <= 50);
    }
    assert.notDeepEqual(at(0, LOOKS.colour).bg, at(endMs, LOOKS.colour).bg);
    for (const over of [at(endMs), at(0, STILL)]) {
      assert.deepEqual([words(over), over.redrawInMs], [["", "", "", news], Infinity]);
    }
  }
});

Deno.test("a key during an effect counts", () => {
  const context = contextOf(cube, 1, { events: justNow([{ type: "missed", tile }], 100) });
  assert.deepEqual(screenOf(cube).handle(key("1"), viewOf(), context).action, PLACES[0]);
});

Deno.test("BEST is shown, and falls to the match that passes it", () => {
  const events = justNow([{ type: "matched", tile, points: 40 }], 5000);
  const borders = (best, hints = "first") =>
    words(frameOf(viewOf({ score: 300 }), { best, events, settings: { hints } })).slice(2);
  assert.deepEqual(borders(300), ["BEST 300", "SPEED ×1.0"]);
  assert.deepEqual(borders(260), ["NEW BEST", "RECORD BROKEN"]);
  assert.deepEqual(borders(259), ["NEW BEST", "SPEED ×1.0"]);
  assert.deepEqual(borders(0), ["BEST 0", "SPEED ×1.0"]);
  assert.deepEqual(borders(12345, "on"), ["HINTED BEST 12345", "SPEED ×1.0"]);
});

Deno.test("a record sends a wave from the back of the cube to its front", () => {
  const litRows = (ageMs) => {
    const events = justNow([{ type: "matched", tile, points: 40 }], ageMs);
    const rows = frameOf(viewOf({ score: 300 }), { best: 299, events }).rows().slice(0, 8);
    return rows.flatMap((row, y) => row[41] === "*" ? y : []);
  };
  assert.deepEqual([100, 250, 450, 600, 800].map(litRows), [[7], [5], [3], [1], []]);
});

Deno.test("the speed is shown and announced, and the corners' lights run ever faster", () => {
  const at = (ms, look = LOOKS.plain) => frameOf(viewOf({ step: ms / 40 }), {}, look);
  assert.deepEqual(
    [54_000, 55_000, 56_200].map((ms) => words(at(ms))[3]),
    ["SPEED ×2.0", "►► FASTER ►►", "SPEED ×2.0"],
  );
  const moves = (fromMs, look = LOOKS.plain) => {
    const ceilings = Array.from(
      { length: 26 },
      (_, step) => at(fromMs + 40 * step, look).rows().slice(0, 8).join(),
    );
    return ceilings.filter((ceiling, step) => step > 0 && ceiling !== ceilings[step - 1]).length;
  };
  assert.deepEqual([moves(0), moves(110_000), moves(110_000, STILL)], [7, 21, 0]);
});

Deno.test("the last miss stays marked, and the pop-up has room beside its pair", () => {
  const view = viewOf({ hitPoints: 0 });
  for (const [width, height] of [[80, 23], [140, 43]]) {
    for (const tile of PLACES) {
      const events = justNow([{ type: "missed", tile }], Infinity);
      const [screen, context] = [screenOf(cube), contextOf(cube, 1, { events })];
      const frame = draw(width, height, (canvas) => {
        screen.draw(canvas, view, context);
        const area = screen.popupArea(canvas, view, context);
        assert.ok(area.width >= 30 && area.height >= 14 || area.width >= 60 && area.height >= 6);
        area.fill("?");
      });
      assert.equal(frame.rows().join().match(/MISS(?!ED)\b/g)?.length, 2, JSON.stringify(tile));
    }
  }
});
