import assert from "node:assert/strict";
import { draw, frameInputOf, key, LOOKS, screenOf } from "../../support/screens.ts";
import { game, placed, started } from "./pictures.ts";

const frameOf = (state, changes = {}, ageMs = Infinity) =>
  screenOf(game)({ ...frameInputOf(state, ageMs), ...changes });
const textOf = (frame, look = LOOKS.plain) => draw(80, 23, frame.draw, look).rows().join("\n");
const bots = (count) => Array(count).fill({ name: "bot", kind: "bot", here: false });

Deno.test("the panel shows length, health, hazards and shouts, which stay text", () => {
  const state = placed(".#... >A... >>B..");
  state.step(["up", { move: "right", shout: "hiss\x1b[2J\nboo" }]);
  for (const look of Object.values(LOOKS)) {
    const text = textOf(frameOf(state), look);
    assert.match(text, /ANN HAZARD +LEN 2[^]* 35[^]*BOB P2 +LEN 3[^]* 49[^]*"hiss.*boo"/);
    assert.ok(!text.includes("\x1b"));
  }
});

Deno.test("eight snakes have eight colours and eight letters at 80x24", () => {
  const frame = frameOf(started(8), { seats: bots(8) });
  const { glyphs, bg, width } = draw(80, 23, frame.draw, LOOKS.colour);
  const colours = [..."ABCDEFGH"].map((letter) =>
    bg[glyphs.findIndex((glyph, index) => glyph === letter && index % width < 45)]
  );
  assert.equal(new Set(colours.filter((colour) => colour !== undefined)).size, 8);
  for (const letter of "ABCDEFGH") assert.ok(textOf(frame).includes(`(${letter})`));
});

Deno.test("a mark shows on bare floor, and one that is no cell is passed over", () => {
  const state = placed("..... >A... .....");
  const pictureWith = (cells, look) => {
    const marks = [{ seat: 0, step: 0, marks: [{ cells }] }];
    const { glyphs, bg } = draw(80, 23, frameOf(state, { seats: bots(1), marks }).draw, look);
    return JSON.stringify([glyphs, bg]);
  };
  for (const look of Object.values(LOOKS)) {
    assert.notEqual(pictureWith([{ x: 3, y: 1 }], look), pictureWith([], look));
    assert.equal(pictureWith([{ x: 5, y: 1 }, 7, null], look), pictureWith([], look));
  }
});

Deno.test("a death is told, and its effect comes to rest", () => {
  const state = placed("..... >A.B< .....");
  state.step(["right", "left"]);
  assert.deepEqual(frameOf(state).summary(), ["Head-on, at equal length."]);
  const [during, after, later] = [200, 5000, Infinity].map((ageMs) =>
    textOf(frameOf(state, {}, ageMs), LOOKS.colour)
  );
  assert.notEqual(during, after);
  assert.equal(after, later);
});

Deno.test("each person steers with their own keys, and cannot turn into the neck", () => {
  assert.deepEqual(frameOf(started(2)).handle(key("down")), { seat: 0, action: "down" });
  const state = placed("..... >A... >B...");
  state.step(["right", "right"]);
  assert.deepEqual(frameOf(state).handle(key("s")), { seat: 1, action: "down" });
  assert.equal(frameOf(state).handle(key("left")), null);
});

Deno.test("a person whose snake is out is not told how to steer", () => {
  const state = placed(">A... >B... >C...");
  state.step(["up", "right", "right"]);
  const seats = bots(3).map((seat, index) =>
    index < 2 ? { ...seat, name: `P${index + 1}`, here: true } : seat
  );
  assert.deepEqual(frameOf(state, { seats, seat: 1 }).hints(), [["WASD", "P2"]]);
});

Deno.test("a card tells how its snake died, however long ago that was", () => {
  const state = placed(">A..... ....... >B..... ....... >C..... .......");
  const round = ["down", "right", "up", "left"];
  state.step(["up", "right", "right"]);
  for (let step = 0; step < 40; step++) state.step([null, round[step % 4], round[step % 4]]);
  assert.match(textOf(frameOf(state)), /ANN.*\n.*hit the wall[^]*BOB[^]* 9\b[^]*CY[^]* 9\b/);
});

Deno.test("a party that reaches its limit says so above the places", () => {
  const state = placed(">A... >>B.. >>>C.", { steps: "1" });
  state.step(["right", "right", "right"]);
  assert.deepEqual(frameOf(state, { seats: bots(3) }).summary(), [
    "The turn limit is reached.",
    "1st  C bot  4",
    "2nd  B bot  3",
    "3rd  A bot  2",
  ]);
});

Deno.test("a replay numbers the board as the view does, from the bottom left", () => {
  const rows = textOf(frameOf(placed("..... ..... >A..."), { isReplay: true })).split("\n");
  const row = rows.findIndex((row) => row.includes("(A)"));
  assert.match(rows[row], /│ a━━\(A\) .* │0/);
  assert.match(rows[row + 1], /└─0───1───2───3───4─┘/);
});

Deno.test("every snake's label and first move show at the start, in every look", () => {
  for (const look of Object.values(LOOKS)) {
    for (let seat = 0; seat < 8; seat++) {
      const seats = bots(8).with(seat, { name: "ANN", kind: "person", here: true });
      assert.match(textOf(frameOf(started(8), { seats, seat }), look), / YOU [↑↓←→] /);
    }
  }
});
