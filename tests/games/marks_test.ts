/** The bots' marks on every game's board. */

import assert from "node:assert/strict";
import { gameById } from "../../src/games/all.ts";
import { draw, frameInputOf, LOOKS, NAMES, screenOf } from "../support/screens.ts";

const ALL_LOOKS = [
  ...Object.values(LOOKS),
  { ...LOOKS.colour, depth: "256" },
  { ...LOOKS.colour, depth: "16" },
  { ...LOOKS.ascii, depth: "none" },
];

/** By game: a cell of bare floor at the start, and one that is off the board. */
const CELLS = {
  snake: [{ x: 5, y: 6 }, { x: 200, y: 0 }],
  battleships: [{ row: 2, column: 1 }, { row: -1, column: 0 }],
  battlefield: [{ row: 1, column: 1 }, { row: 0, column: 99 }],
  cube: [{ wall: "left", row: 1, column: 1 }, { wall: "back", row: 1, column: 1 }],
  tictactoe: [4, 9],
};

/** The start of a game in which seat 0 has made `marks`. */
function pictureOf(id, marks, look = LOOKS.plain, kinds = ["bot", "bot"]) {
  const game = gameById(id);
  const state = game.start(game.options.initial, 1, Array(game.seatCounts[0]).fill("bot"));
  const seats = state.scores.map((_, seat) => ({
    name: NAMES[seat],
    kind: kinds[seat],
    here: false,
  }));
  const input = { ...frameInputOf(state), seat: 0, seats, marks: [{ seat: 0, step: 0, marks }] };
  const frame = draw(80, 23, screenOf(game)(input).draw, look);
  const colours = look.depth === "none" ? [] : [...frame.fg, ...frame.bg];
  return { text: frame.rows().join("\n"), colours };
}

const countOf = (glyph, { text }) => text.split(glyph).length - 1;

for (const [id, [cell, offBoard]] of Object.entries(CELLS)) {
  Deno.test(`${id} shows a mark and its label at 80x24 in every look`, () => {
    for (const look of ALL_LOOKS) {
      assert.notDeepEqual(pictureOf(id, [{ cells: [cell] }], look), pictureOf(id, [], look));
      assert.match(pictureOf(id, [{ cells: [cell], label: "plan" }], look).text, /plan/);
    }
  });

  Deno.test(`${id} draws nothing for what is no cell of its board`, () => {
    const cells = [offBoard, -1, { x: "a", y: 1 }, { row: 1 }];
    assert.deepEqual(pictureOf(id, [{ cells, label: "plan" }]), pictureOf(id, []));
  });

  Deno.test(`${id} shows no mark where a person has a seat`, () => {
    const kinds = gameById(id).seatCounts[0] === 1 ? ["person"] : ["bot", "person"];
    const [marked, plain] = [[{ cells: [cell], label: "plan" }], []]
      .map((marks) => pictureOf(id, marks, LOOKS.colour, kinds));
    assert.deepEqual(marked, plain);
  });
}

Deno.test("a label of one character is on every cell, and a longer one on the first", () => {
  const cells = [0, 1, 2].map((column) => ({ row: 3, column }));
  const labelled = (label) => pictureOf("battleships", [{ cells, label }]);
  assert.deepEqual([countOf("Q", labelled("Q")), countOf("QQ", labelled("QQ"))], [3, 1]);
});

Deno.test("a mark over all of Snake's board hides neither snake nor apple", () => {
  const cells = Array.from({ length: 1600 }, (_, cell) => ({ x: cell % 40, y: cell / 40 | 0 }));
  const [marked, plain] = [[{ cells, label: "everything" }], []].map((marks) =>
    pictureOf("snake", marks)
  );
  assert.ok(countOf("%", marked) > 100);
  const covered = [...plain.text].filter((glyph, i) => glyph !== " " && marked.text[i] !== glyph);
  assert.deepEqual(covered, []);
});
