import assert from "node:assert/strict";
import { MarkBook, marksAt } from "../../src/engine/mark_book.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { parseDocument } from "../../src/formats/document.ts";
import { formatReplay, parseReplay } from "../../src/formats/replay.ts";
import { MARKS_KB, packMarks, unpackMarks } from "../../src/formats/replay_marks.ts";
import { gameById } from "../../src/games/all.ts";
import { scripted } from "../support/players.ts";

const game = gameById("tictactoe");

async function play(marks, kinds = ["bot", "bot"]) {
  const player = scripted(({ board }, { state, mark }) => {
    for (const each of marks) mark?.(state.steps, each);
    return board.indexOf(null);
  });
  const seats = kinds.map((kind) => ({ kind, name: kind }));
  const started = startMatch({ game, settings: game.options.initial, seats }, 1, [player, player]);
  await started.match.run();
  return started.recording();
}

Deno.test("marks go into a replay, and change neither its version nor its checkpoints", async () => {
  const mark = { cells: [4, 8], colour: "#ff8800", label: "here" };
  const [marked, plain] = [await play([mark]), await play([])]
    .map((recording) => parseDocument(formatReplay(recording, "2026-03-14T12:00:00Z")));
  assert.deepEqual([marked.version, marked.checkpoints], [plain.version, plain.checkpoints]);
  assert.ok(!("marks" in plain));
  const { marks } = parseReplay(marked);
  assert.deepEqual([marksAt(marks, 0, 2), marksAt(marks, 0, 3)], [[mark], []]);
});

Deno.test("a game with a person in it has no marks", async () => {
  assert.deepEqual((await play([{ cells: 4 }], ["person", "bot"])).marks, []);
});

Deno.test("a wrong mark is no fault, and the first is logged with its cause", async () => {
  for (
    const [mark, cause] of [
      [{ cells: 1, colour: "url(x)" }, /^mark: colour: found "url\(x\)", expected red, /],
      [{ cells: 1, color: "red" }, /^mark: color: is not one of cells, colour/],
      [{ cells: [[1, 2]] }, /^mark: cells: found \[1,2\], which is no cell/],
      [{ cells: new Array(4001).fill(1) }, /^mark: a move may mark 4000 cells at most/],
    ]
  ) {
    const { marks, log, result } = await play([mark]);
    assert.deepEqual([marks, result.fault, log.length], [[], undefined, 2]);
    assert.match(log[0].text, cause);
  }
});

Deno.test("a mark stays for its steps or until the next, and its label is plain text", () => {
  const book = new MarkBook();
  book.add(0, 10, { cells: 1, steps: 5, label: "\x1b[2J\nhi" });
  book.add(0, 20, { cells: 2, steps: 5, label: 0 });
  book.add(0, 22, { cells: [] });
  const labels = [9, 10, 14, 15, 21, 22, 23].map((step) => marksAt(book.moves, 0, step)[0]?.label);
  assert.deepEqual(labels, [undefined, " [2J hi", " [2J hi", undefined, "0", undefined, undefined]);
});

Deno.test("a long game keeps the marks of its start and its end, within the budget", () => {
  const book = new MarkBook();
  const cells = Array.from({ length: 200 }, (_, x) => ({ x, y: 3 }));
  for (let step = 0; step < 2000; step++) book.add(0, step, { cells });
  assert.ok(book.moves.length < 1500);
  const packed = packMarks(book.moves);
  assert.ok(JSON.stringify(packed).length < 1.01 * MARKS_KB * 1000);
  const moves = unpackMarks(packed);
  assert.deepEqual([moves[0], moves.at(-1)], [book.moves[0], book.moves.at(-1)]);
});
