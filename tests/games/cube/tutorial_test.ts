import assert from "node:assert/strict";
import { PLACES, tileAt } from "../../../src/games/cube/rules/tiles.ts";
import { appearance } from "../../../src/games/cube/ui/appearance.ts";
import { drawScene } from "../../../src/games/cube/ui/draw_scene.ts";
import { geometryFor } from "../../../src/games/cube/ui/geometry.ts";
import { slides } from "../../../src/games/cube/ui/slides.ts";
import { TutorialPage } from "../../../src/games/cube/ui/tutorial.ts";
import { wrap } from "../../../src/tui/text.ts";
import { draw, key } from "../../support/screens.ts";

/** Opens the tutorial at time 0, plays `[time, key]` pairs with its wakes, and says where it ends. */
function play(presses) {
  const page = new TutorialPage(appearance);
  const shown = () =>
    Number(/(\d)\/7/.exec(draw(80, 23, (canvas) => page.draw(canvas, 0)).rows().join())[1]);
  shown();
  for (const [time, name] of [...presses, [Infinity]]) {
    const wake = page.wakeAt();
    if (wake !== null && wake < time && page.handle(null, wake)) return { closedAt: wake };
    if (name !== undefined && page.handle(key(name), time)) return { closedAt: time };
  }
  return { page: shown() };
}

function held(name, from, lengthMs, delayMs, gapMs = 30) {
  const presses = [[from, name]];
  for (let time = delayMs; time <= lengthMs; time += gapMs) presses.push([from + time, name]);
  return presses;
}

Deno.test("each tap turns one page, of the same key or not, and the last one leaves", () => {
  for (const gap of [150, 400, 700, 2000]) {
    const taps = (count) => Array.from({ length: count }, (_, i) => [gap * (i + 1), " "]);
    assert.deepEqual(play(taps(6)), { page: 7 });
    assert.ok("closedAt" in play(taps(7)));
  }
  assert.deepEqual(play([[1000, "a"], [1001, "b"], [1002, "c"]]), { page: 4 });
});

Deno.test("auto-repeat turns no page, and two seconds of it leave", () => {
  for (const delay of [200, 500, 660]) {
    for (const gap of [15, 30, 90]) {
      assert.deepEqual(play(held("x", 1000, 1900, delay, gap)), { page: 2 });
      const { closedAt } = play(held("x", 1000, 3000, delay, gap));
      assert.ok(closedAt >= 3000 && closedAt < 3000 + gap);
    }
  }
});

Deno.test("a held key that the menu would obey leaves once it is let go", () => {
  const { closedAt } = play(held("enter", 1000, 2600, 500));
  assert.ok(closedAt > 3600 && closedAt < 3900);
});

Deno.test("the key that opened the tutorial turns no page while it is still down", () => {
  assert.deepEqual(play(held("enter", 0, 1200, 500).slice(1)), { page: 1 });
});

Deno.test("every slide fits its caption", () => {
  for (const { text } of slides(appearance)) assert.ok(wrap(text, 56).length <= 3, text);
});

Deno.test("no caption covers a lit tile, a pair that differs, or a key of the chosen wall", () => {
  for (const [width, height] of [[80, 23], [80, 25], [100, 27], [100, 29], [140, 43]]) {
    const page = new TutorialPage(appearance);
    const room = { width, height: Math.max(23, height - 5) };
    const cube = geometryFor(room);
    const [left, top] = [(width - cube.width) >> 1, (room.height - cube.height) >> 1];
    for (const { title, scene } of slides(appearance)) {
      const shown = draw(width, height, (canvas) => page.draw(canvas, 0));
      const bare = draw(width, room.height, (canvas) => drawScene(canvas, scene));
      PLACES.forEach((place, tile) => {
        const { on, msLeft } = tileAt(scene.view, place);
        const runs = on || msLeft !== null
          ? cube.runs.filter((run) => run.tile === tile)
          : place.wall === scene.chosen
          ? [{
            ...cube.labels[tile],
            x: cube.labels[tile].x + ((cube.labels[tile].width - 1) >> 1),
            width: 1,
          }]
          : [];
        for (const run of runs) {
          const text = (frame) => frame.rows()[top + run.y].substr(left + run.x, run.width);
          assert.equal(text(shown), text(bare), `${title} at ${width}x${height}`);
        }
      });
      page.handle({ type: "click", target: ["page"] }, 0);
    }
  }
});

Deno.test("the slides leave the answer to be found, and their words name it rightly", () => {
  const [side, floor] = slides(appearance).slice(2, 4);
  assert.match(side.text, /left wall's W is answered by → then E/);
  assert.match(floor.text, /floor's 2 is answered by ↑ then X/);
  for (const { scene } of [side, floor]) {
    const text = draw(80, 23, (canvas) => drawScene(canvas, scene)).rows().join("\n");
    assert.match(text, /■ 8s/);
    assert.doesNotMatch(text, /[←→↑↓]/);
  }
});
