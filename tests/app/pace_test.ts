import assert from "node:assert/strict";
import { Pace } from "../../src/app/play/pace.ts";

Deno.test("timers that fire late do not add up to a drift", () => {
  const pace = new Pace();
  pace.restart(0);
  for (let step = 0; step < 600; step++) pace.stepped(100, pace.dueAt(100) + 7);
  assert.equal(pace.dueAt(100), 60_100);
});

Deno.test("a long stall is not made up for by a burst of steps", () => {
  const pace = new Pace();
  pace.restart(0);
  pace.stepped(100, 3000);
  assert.equal(pace.dueAt(100), 3100);
});

Deno.test("a step that is due is played, however long it took to ask for it", () => {
  let steps = 0;
  const intervalMs = () => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25);
    return 0;
  };
  new Pace().playDueSteps({ intervalMs, step: () => ++steps > 0 });
  assert.equal(steps, 1);
});
