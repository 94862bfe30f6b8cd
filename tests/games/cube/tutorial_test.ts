import assert from "node:assert/strict";
import { appearance } from "../../../src/games/cube/ui/appearance.ts";
import { lessons } from "../../../src/games/cube/ui/lessons.ts";
import { TutorialPage } from "../../../src/games/cube/ui/tutorial.ts";
import { wrap } from "../../../src/tui/text.ts";
import { draw, key } from "../../support/screens.ts";

/** Opens the tutorial at time 0, plays `[time, key]` pairs with its wakes, and says where it ends. */
function play(presses) {
  const page = new TutorialPage(appearance);
  const shown = () =>
    Number(/(\d)\/6/.exec(draw(80, 23, (canvas) => page.draw(canvas, 0)).rows().join())[1]);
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
    assert.deepEqual(play(taps(5)), { page: 6 });
    assert.ok("closedAt" in play(taps(6)));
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

Deno.test("every lesson fits its caption", () => {
  for (const { text } of lessons(appearance)) assert.ok(wrap(text, 76).length <= 2, text);
});
