import assert from "node:assert/strict";
import { newGame } from "botcade/engine";
import { asRival, copyBoard, fromPicture, safeMoves } from "botcade/snake";

const at = (x, y) => ({ x, y });

Deno.test("a picture gives a view with its snakes, apples and walls", () => {
  const picture = `
    > v . . * .
    . > A . # .

    . B < . . C
  `;
  const view = fromPicture(picture, { step: 7 });
  assert.deepEqual(view, {
    ...{ width: 6, height: 3, step: 7, wraps: false, tail: "leaves", stepLimit: null },
    apples: [at(4, 0)],
    walls: [at(4, 1)],
    me: {
      head: at(2, 1),
      heading: "right",
      length: 4,
      body: [at(2, 1), at(1, 1), at(1, 0), at(0, 0)],
    },
    rivals: [
      { head: at(1, 2), heading: "left", length: 3, body: [at(1, 2), at(2, 2)] },
      { head: at(5, 2), heading: "up", length: 3, body: [at(5, 2)] },
    ],
  });
  const saved = `\ufeff${picture.replaceAll("\n", "\r\n").replaceAll(" ", "\t")}`;
  assert.deepEqual(fromPicture(saved, { step: 7 }), view);
});

Deno.test("a picture follows the rules that it is given", () => {
  const ring = ">v*\nA<.";
  assert.deepEqual(safeMoves(fromPicture(ring)), ["up"]);
  assert.deepEqual(safeMoves(fromPicture(ring, { tail: "solid" })), []);
  assert.deepEqual(fromPicture("A*>>", { wraps: true }).me.body, [at(0, 0), at(3, 0), at(2, 0)]);
});

Deno.test("a wrong picture is refused with the cause and the place", () => {
  for (
    const [picture, cause] of [
      ["", "it needs your head, A"],
      [">A.", "it needs an apple, *"],
      ["A*A", "A is at (0,0) and (2,0)"],
      ["A*\n...", "row 1 has 3 cells, and row 0 has 2"],
      ["A*o", 'found "o" at (2,0), expected . # * ^ > v < $ x O, 1 to 3 or A to H'],
      [">A<*", "two arrows lead to (1,0)"],
      ["A*><", "the arrow at (2,0) leads to no head"],
      [`A*${".".repeat(199)}`, "a board is at most 200x200"],
      [["A*"], "it takes one string, with a line for each row"],
    ]
  ) assert.throws(() => fromPicture(picture), { message: `fromPicture: ${cause}` });
});

Deno.test("asRival gives the view that the game shows that rival", () => {
  const game = newGame("snake", { seed: 3, seats: 3, options: { level: "garden", edges: "wrap" } });
  for (let step = 0; step < 5; step++) {
    game.step(game.toAct.map((seat) => safeMoves(game.view(seat))[0]));
  }
  const view = game.view(0);
  assert.deepEqual([asRival(view), asRival(view, 1)], [game.view(1), game.view(2)]);
  assert.deepEqual(asRival(asRival(view)), view);
  assert.deepEqual(safeMoves(asRival(copyBoard(view), 1)), safeMoves(game.view(2)));
  assert.throws(() => asRival(view, 2), /no rivals\[2\]; the list has 2/);
});

Deno.test("a tried move tells a win from a loss and from a draw", () => {
  const view = fromPicture(`
    >>A.B<<
    ...*...
  `);
  const deadAfter = (mine, theirs) => {
    const board = copyBoard(view);
    board.play(mine, theirs);
    return board.dead;
  };
  assert.deepEqual(deadAfter("down", "down"), { me: false, rivals: [false] });
  assert.deepEqual(deadAfter("down", "up"), { me: false, rivals: [true] });
  assert.deepEqual(deadAfter("up", "down"), { me: true, rivals: [false] });
  assert.deepEqual(deadAfter("right", "left"), { me: true, rivals: [true] });
});

Deno.test("in a party the dead keep their places, though they leave the board", () => {
  const board = copyBoard(fromPicture(`
    >>A...
    ...>>B
    *.>>C.
  `));
  board.play("right");
  assert.deepEqual([board.rivals.length, board.dead.rivals], [1, [true, false]]);
  board.play("right");
  assert.deepEqual(board.dead, { me: false, rivals: [true, true] });
});
