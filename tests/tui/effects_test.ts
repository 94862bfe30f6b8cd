import assert from "node:assert/strict";
import { drawConfetti, frameAt, phase, progress, sparks } from "../../src/tui/effects.ts";
import { draw, LOOKS } from "../support/screens.ts";

function timed(ageMs, look = LOOKS.plain) {
  let share;
  const { redrawInMs } = draw(1, 1, (canvas) => share = progress(canvas, ageMs, 400), look);
  return [share, redrawInMs];
}

Deno.test("an effect asks for frames while it runs, and for none once it is over", () => {
  assert.deepEqual([0, 120, 399, 400, Infinity].map((ageMs) => timed(ageMs)), [
    [0, 50],
    [0.25, 30],
    [0.875, 1],
    [1, Infinity],
    [1, Infinity],
  ]);
});

Deno.test("with motion off, an effect is over at once", () => {
  assert.deepEqual(timed(0, { ...LOOKS.plain, motion: false }), [1, Infinity]);
});

Deno.test("phases and frames divide an effect", () => {
  assert.deepEqual([0, 0.5, 1].map((share) => phase(share, 0.25, 0.75)), [0, 0.5, 1]);
  assert.deepEqual([0, 0.49, 0.5, 1].map((share) => frameAt(["a", "b"], share)), [..."aabb"]);
});

Deno.test("sparks fly outward, and stay within their reach", () => {
  const distances = (share) => sparks(12, 5, share).map(({ x, y }) => Math.hypot(x, y));
  assert.ok(distances(1).every((far, spark) => far <= 5 && far > distances(0.5)[spark]));
});

Deno.test("confetti covers no text, and leaves nothing behind", () => {
  const rowsAt = (ageMs) =>
    draw(20, 4, (canvas) => {
      canvas.text(0, 2, "A new record for ANN");
      drawConfetti(canvas, ageMs);
    }).rows().map((row) => row.trim());
  for (let ageMs = 0; ageMs < 2400; ageMs += 50) {
    assert.equal(rowsAt(ageMs)[2], "A new record for ANN");
  }
  assert.match(rowsAt(1000).toSpliced(2, 1).join(""), /[*+o']/);
  assert.deepEqual(rowsAt(2400), ["", "", "A new record for ANN", ""]);
});
