import assert from "node:assert/strict";
import { LocalWindow } from "../support/local_window.ts";
import { scratch } from "../support/program.ts";
import { LOOKS } from "../support/screens.ts";
import { KEYS, Window, windowTest } from "../support/window.ts";

const PLAY = ["play", "tictactoe"];

/** Starts a game for two people from the menu, and returns who starts and who follows. */
async function startForTwo(term) {
  await term.pick("PLAY");
  await term.pick("VS PLAYER", "ONE WINDOW");
  const toss = /Coin toss: PLAYER (\d) starts/;
  await term.see(toss);
  await term.see("Esc pause");
  const first = Number(toss.exec(term.text)[1]);
  return [`PLAYER ${first}`, `PLAYER ${3 - first}`];
}

/** Where the digit of each free cell is. */
function freeCells(term) {
  const top = term.rows.findIndex((row) => /starts|to move/.test(row)) + 1;
  const right = term.find("RULES").x;
  return new Map(
    term.rows.slice(top, -2).flatMap((row, y) =>
      [...row.slice(0, right).matchAll(/\d/g)].map((found) => {
        return [Number(found[0]), { x: found.index, y: top + y }];
      })
    ),
  );
}

for (const [columns, rows] of [[80, 24], [200, 60]]) {
  windowTest(`a click lands on the right cell at ${columns}x${rows}`, async () => {
    using folder = scratch();
    await using term = LocalWindow.play(folder, "tictactoe", { columns, rows });
    await startForTwo(term);
    const cells = freeCells(term);
    assert.deepEqual([...cells.keys()], [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    // The cells' corners that touch the first crossing of the grid, and the others' middles.
    const { x, y } = term.find("┼");
    for (const [digit, dx, dy] of [[1, -1, -1], [2, 1, -1], [4, -1, 1], [5, 1, 1]]) {
      cells.set(digit, { x: x + dx, y: y + dy });
    }
    term.click({ x, y });
    for (const digit of [1, 2, 3, 5, 4, 6, 8, 7]) {
      term.click(cells.get(digit));
      cells.delete(digit);
      await term.until(() => [...freeCells(term).keys()].join() === [...cells.keys()].join());
    }
    term.click(cells.get(9));
    await term.skipTo("A DRAW");
  });
}

windowTest("a whole game from the menu, in which a taken cell costs nothing", async () => {
  using folder = scratch();
  await using term = LocalWindow.play(folder, "tictactoe", { look: LOOKS.plain });
  const [first, second] = await startForTwo(term);
  term.type(KEYS.enter);
  await term.see(`${second} to move`);
  term.type("5");
  await term.see("That cell is taken.");
  assert.ok(term.shows(`${second} to move`));
  assert.equal(freeCells(term).size, 8);
  term.type("2", "1", "3");
  await term.until(() => freeCells(term).size === 5);
  term.click(term.find("TIPS AND TRICKS"));
  await term.see("Play cell 9. It wins");
  term.type(KEYS.enter);
  await term.see(`${first} to move`);
  term.type("9");
  await term.skipTo("PLAY AGAIN");
  await term.see(`${first} WINS`);
  await term.see("took a diagonal");
  await term.pick("PLAY AGAIN");
  await term.see("Coin toss");
  await term.until(() => freeCells(term).size === 9);
});

windowTest("the computer has three levels, and answers a move", async () => {
  using folder = scratch();
  await using term = LocalWindow.play(folder, "tictactoe");
  await term.pick("PLAY");
  await term.pick("VS COMPUTER");
  for (const level of ["any free cell", "wins and blocks", "never loses"]) await term.see(level);
  await term.pick("HARD");
  await term.see("Esc pause");
  await term.skipTo(/PLAYER 1 (starts|to move)/);
  await term.see("PLAYER 1 (you)");
  await term.settle();
  const free = freeCells(term).size;
  term.type("5");
  await term.skipTo(() => term.shows("PLAYER 1 to move") && freeCells(term).size === free - 2);
});

windowTest("marks are never shared, and are remembered", async () => {
  using folder = scratch();
  {
    await using term = new Window(folder, PLAY);
    await term.pick("CUSTOMIZE MARK");
    await term.see("6 HEART");
    term.click(term.find("6 HEART"));
    term.type("\t", "6");
    await term.see("HEART is taken by PLAYER 1");
    term.type(KEYS.left, KEYS.up, KEYS.enter);
    await term.see("PLAYER 2: X");
    term.type(KEYS.escape);
    await term.pick("EXIT");
    assert.equal(await term.exited(), 0);
  }
  await using term = LocalWindow.play(folder, "tictactoe");
  await startForTwo(term);
  assert.match(term.text, /PLAYER 1 +HEART[^]*PLAYER 2 +X/);
});
