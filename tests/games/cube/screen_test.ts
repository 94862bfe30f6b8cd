import assert from "node:assert/strict";
import { opposite, PLACES } from "../../../src/games/cube/rules/tiles.ts";
import { geometryFor } from "../../../src/games/cube/ui/geometry.ts";
import { CubeScreen } from "../../../src/games/cube/ui/screen.ts";
import { REVERSE } from "../../../src/tui/canvas.ts";
import { cube } from "../../support/games.ts";
import { contextOf, draw, key, LOOKS, screenOf } from "../../support/screens.ts";

const { rules, ui: { appearance, menu } } = cube;
const table = contextOf(cube, 1, { settings: { hints: "on" } });
const opening = rules.view(rules.start(null, 0, ["person"]), 0);

/** The view `ms` after the game toggled `tile`. */
function toggled(tile, ms) {
  const state = rules.start(null, 0, ["person"]);
  state.on[tile] = true;
  state.mismatches.push({ tile, locked: true, sinceMs: 0 });
  return rules.view({ ...state, step: ms / 40 }, 0);
}

function find(frame, text) {
  const y = frame.rows().findIndex((row) => row.includes(text));
  assert.ok(y >= 0, `no ${text} in\n${frame.rows().join("\n")}`);
  return { x: frame.rows()[y].indexOf(text), y };
}

Deno.test("with hints on, the tile to press shows its keys and seconds, and a click presses it too", () => {
  const arrows = {
    left: ["←", "left"],
    right: ["→", "right"],
    top: ["↑", "up"],
    bottom: ["↓", "down"],
  };
  for (const [tile, place] of PLACES.entries()) {
    const [view, action, screen] = [toggled(tile, 3000), opposite(place), screenOf(cube)];
    const [arrow, wallKey] = arrows[action.wall];
    const letter = "1234QWERASDFZXCV"[4 * action.row + action.column];
    for (const look of Object.values(LOOKS)) {
      const frame = draw(80, 23, (canvas) => screen.draw(canvas, view, table), look);
      const { x, y } = find(frame, `${arrow}${letter} 7s`);
      if (look.depth === "none") assert.ok(frame.attributes[80 * y + x] & REVERSE);
      for (const end of [x, x + 4]) {
        const click = { type: "click", target: frame.targetAt(end, y) };
        assert.deepEqual(screenOf(cube).handle(click, view, table), { seat: 0, action });
      }
    }
    assert.equal(screen.handle(key(wallKey), view, table), null);
    assert.deepEqual(screen.handle(key(letter), view, table), { seat: 0, action });
  }
});

Deno.test("a mismatch warns at half its time, without colour too", () => {
  const at = (ms) => draw(80, 23, (canvas) => screenOf(cube).draw(canvas, toggled(0, ms), table));
  find(at(4960), "→4 6s");
  find(at(5000), "→4!5s");
});

Deno.test("at any size the cube fits, labels have room, and pairs are mirror images", () => {
  for (const width of [80, 91, 100, 120, 160, 200]) {
    for (const height of [23, 25, 27, 29, 31, 34, 39, 43, 49, 59]) {
      const geometry = geometryFor({ width, height });
      const size = `${width}x${height}`;
      assert.ok(geometry.width <= width && geometry.height <= height, size);
      assert.ok(geometry.back.width >= 21 && geometry.back.height >= 7, size);
      PLACES.forEach((place, tile) => {
        const own = geometry.labels[tile];
        const twin = geometry.labels[
          PLACES.findIndex((each) => JSON.stringify(each) === JSON.stringify(opposite(place)))
        ];
        assert.ok(own.width >= 5, `${size}: tile ${tile} has ${own.width} columns`);
        const mirrored = ["left", "right"].includes(place.wall)
          ? [geometry.width - own.x - own.width, own.y]
          : [own.x, geometry.height - 1 - own.y];
        assert.deepEqual([twin.x, twin.y], mirrored, size);
      });
    }
  }
});

Deno.test("keys can be moved for AZERTY, and Backspace restarts", () => {
  const keys = { ...appearance.keys, tile2: ["é"], tile5: ["a"], tile9: ["q"] };
  const screen = new CubeScreen({ ...appearance, keys });
  assert.deepEqual(screen.handle(key("a"), opening, table).action, {
    wall: "left",
    row: 1,
    column: 0,
  });
  assert.equal(screen.hints()[1][0], "1É34 AWER QSDF ZXCV");
  assert.deepEqual(screen.handle(key("backspace"), opening, table), { command: "restart" });
});

Deno.test("the spiral fills the cube and closes within a second, or on a key", () => {
  const page = menu[0].intro(appearance);
  const lit = (now) =>
    draw(80, 23, (canvas) => page.draw(canvas, now)).glyphs.filter((glyph) => glyph === "▒").length;
  const counts = [0, 200, 400, 800].map(lit);
  assert.ok(counts.every((count, i) => i === 0 ? count === 0 : count > counts[i - 1]));
  assert.equal(page.handle(null, 500), undefined);
  assert.equal(page.handle(key("x"), 500), "close");
  assert.equal(page.handle(null, 900), "close");
});

Deno.test("the spiral passes over a paste, and with motion off lights nothing and closes at once", () => {
  assert.equal(menu[0].intro(appearance).handle({ type: "paste", text: "x" }, 100), undefined);
  const page = menu[0].intro(appearance);
  const frame = draw(80, 23, (canvas) => page.draw(canvas, 20), { ...LOOKS.plain, motion: false });
  assert.ok(!frame.glyphs.includes("▒"));
  assert.ok(page.wakeAt(20) <= 20);
  assert.equal(page.handle(null, 20), "close");
});

Deno.test("the display names its keys only while they work", () => {
  const textOf = (changes) =>
    draw(80, 23, (canvas) => screenOf(cube).draw(canvas, opening, { ...table, ...changes })).rows()
      .join();
  assert.match(textOf({}), /Esc pause.*Backspace restart/);
  assert.doesNotMatch(textOf({ outcome: { end: "missed" } }), /pause|restart/);
  assert.doesNotMatch(textOf({ seats: [{ ...table.seats[0], here: false }] }), /pause|restart/);
});
