import assert from "node:assert/strict";
import { MarkBook } from "../../src/engine/mark_book.ts";
import { gameById } from "../../src/games/all.ts";
import { droppedMarks } from "../../src/web/dropped.ts";
import { formatReplayPage } from "../../src/web/replay_page.ts";
import { recordingOf } from "./samples.ts";

Deno.test("a page says where a long game's marks and log were not kept", () => {
  const book = new MarkBook();
  const cells = Array.from({ length: 200 }, (_, cell) => cell);
  for (let step = 0; step < 2000; step++) {
    book.add(0, step, { cells });
    if (step === 1000) assert.equal(droppedMarks(book.moves), null);
  }
  const kept = new Set(book.moves.map(({ step }) => step));
  const lost = [...Array(2000).keys()].filter((step) => !kept.has(step));
  assert.deepEqual(droppedMarks(book.moves), { from: lost[0], to: lost.at(-1) });

  const recording = recordingOf(gameById("tictactoe"), ["ann", "bob"]);
  const log = Array.from({ length: 4000 }, (_, at) => ({ seat: 0, step: 7 + at, text: "" }));
  const page = (log) =>
    formatReplayPage({ ...recording, log }, { style: { text: "" }, script: { text: "" } });
  assert.match(page(log), /Lines before step 7 were not kept/);
  assert.doesNotMatch(page(log.slice(1)), /Lines before/);
});
