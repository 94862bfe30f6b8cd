import assert from "node:assert/strict";
import { RemoteTerminal } from "../../src/net/join/remote_terminal.ts";
import { Canvas } from "../../src/tui/canvas.ts";
import { Presenter } from "../../src/tui/presenter.ts";
import { LOOKS } from "../support/screens.ts";

function show(presenter, text, size = { width: 8, height: 1 }) {
  presenter.present(size, LOOKS.plain, (frame) => new Canvas(frame).text(0, 0, text));
}

Deno.test("a terminal that is behind skips frames, and catches up with one difference", async () => {
  const writes = [];
  const taken = Promise.withResolvers();
  const presenter = new Presenter((text) => writes.push(text) === 1 ? taken.promise : undefined);
  for (const text of ["step 1", "crash", "step 2", "step 3"]) {
    show(presenter, text);
    presenter.command("\x07");
  }
  assert.equal(writes.length, 1);
  assert.deepEqual(presenter.latest.rows(), ["step 3  "]);
  taken.resolve();
  await taken.promise;
  show(presenter, "step 3");
  assert.deepEqual(writes.slice(1), ["\x07\x1b[1;6H3"]);
});

Deno.test("a guest is sent no more frames until it has shown those that it has", async () => {
  const sent = [];
  const size = { width: 200, height: 100 };
  const guest = new RemoteTerminal({ send: ({ text }) => sent.push(text) }, { size });
  const presenter = new Presenter((text) => guest.write(text));
  for (let step = 0; step < 20; step++) show(presenter, `step ${step}`, size);
  const first = sent.splice(0);
  assert.match(first.join(""), /step 0 +(\S+H +)+$/);
  for (const { length } of first) guest.receive({ type: "shown", length });
  await Promise.resolve();
  assert.deepEqual(sent, ["\x1b[1;6H19"]);
});
