import assert from "node:assert/strict";
import { PIECES } from "../../../src/games/tictactoe/rules/mod.ts";
import { advise } from "../../../src/games/tictactoe/ui/advice.ts";
import { drawPiece } from "../../../src/games/tictactoe/ui/pieces.ts";
import { toAscii } from "../../../src/tui/ascii.ts";
import { REVERSE } from "../../../src/tui/canvas.ts";
import { tictactoe } from "../../support/games.ts";
import { contextOf, draw, key, screenOf } from "../../support/screens.ts";
import { after, boardOf, forcedWinner, mover, opening, positions } from "./positions.ts";

const { rules } = tictactoe;

Deno.test("the advice never gives away a win or a tie", () => {
  for (const state of positions(0).filter((state) => rules.outcome(state) === null)) {
    const { cell } = advise(state.board, mover(state));
    assert.equal(state.board[cell], null);
    assert.equal(forcedWinner(after(state, cell)), forcedWinner(state));
  }
});

Deno.test("the advice names its reason", () => {
  for (
    const [picture, cell, reason] of [
      ["xx. oo. ...", 2, "win"],
      ["x.. oo. ..x", 5, "block"],
      ["xo. .x. ..o", 3, "fork"],
      ["o.. .x. ..o", 1, "guard"],
      ["... ... ...", 4, "centre"],
      ["... .o. ...", 0, "corner"],
    ]
  ) {
    const advice = advise(boardOf(picture), 0);
    assert.deepEqual([advice.cell, advice.reason], [cell, reason], picture);
  }
});

Deno.test("the start is announced, and a bot's turn has no best move", () => {
  const [screen, table] = [screenOf(tictactoe), contextOf(tictactoe, 2)];
  const view = rules.view(opening(1), 0);
  const text = (paint) => draw(80, 23, paint).rows().join("\n");
  assert.match(text((canvas) => screen.draw(canvas, view, table)), /Coin toss: BOB starts/);
  const { page } = screen.handle(key("T"), view, table);
  assert.match(text((canvas) => page.draw(canvas, 0)), /when it is your turn/);
});

Deno.test("arrows go round the edges, and Enter or a digit places", () => {
  const [screen, table] = [screenOf(tictactoe), contextOf(tictactoe, 2, { seat: 1 })];
  const press = (...keys) =>
    keys.map((name) => screen.handle(key(name), rules.view(opening(1), 1), table)).at(-1);
  assert.deepEqual(press("up", "right", "enter"), { seat: 1, action: 2 });
  assert.deepEqual(press("up", "right", "enter"), { seat: 1, action: 6 });
  assert.deepEqual(press("9"), { seat: 1, action: 8 });
  assert.equal(press("0"), null);
});

Deno.test("winning lines show without colour, and GAME OVER has room off the board", () => {
  const state = { board: boardOf("xxx oxo oox"), first: 0 };
  const [screen, view] = [screenOf(tictactoe), rules.view(state, 0)];
  const table = contextOf(tictactoe, 2, { outcome: rules.outcome(state) });
  for (const [width, height] of [[80, 23], [81, 60], [160, 49], [200, 59]]) {
    const frame = draw(width, height, (canvas) => {
      screen.draw(canvas, view, table);
      const popup = screen.popupArea(canvas, view);
      assert.ok(popup.width >= 30 && popup.height >= 12);
      popup.fill("?");
    });
    const struck = new Array(9).fill(0);
    frame.glyphs.forEach((glyph, index) => {
      const cell = frame.targetAt(index % width, Math.floor(index / width))?.[1];
      if (cell !== undefined && frame.attributes[index] & REVERSE) struck[cell]++;
      if (glyph === "?") assert.equal(cell, undefined);
    });
    // A diagonal also touches the corners of the cells beside it.
    const crossed = struck.flatMap((count, cell) => count > struck[4] / 2 ? cell : []);
    assert.deepEqual(crossed, [0, 1, 2, 4, 8]);
  }
});

Deno.test("there are eight marks, and they differ in plain ASCII", () => {
  const pictures = PIECES.map((mark) =>
    toAscii(draw(12, 6, (canvas) => drawPiece(canvas, mark, {})).rows().join(""))
  );
  assert.equal(new Set(pictures).size, 8);
  assert.doesNotMatch(pictures.join(), /\?/);
});
