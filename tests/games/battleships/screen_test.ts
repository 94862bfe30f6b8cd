import assert from "node:assert/strict";
import { cellsWith } from "../../../src/games/grid.ts";
import { battleships } from "../../support/games.ts";
import { contextOf, draw, key, LOOKS, screenOf } from "../../support/screens.ts";
import { imported, play, rules, started, wideFile } from "./positions.ts";

const table = contextOf(battleships, 2);
const shot = (row, column) => ({ seat: 0, action: { row, column } });

function frameOf(view, width = 80, height = 23, look = LOOKS.plain) {
  return draw(width, height, (canvas) => screenOf(battleships).draw(canvas, view, table), look);
}

/** What the last of `keys` asks for. */
function press(state, ...keys) {
  const screen = screenOf(battleships);
  return keys.map((name) => screen.handle(key(name), rules.view(state, 0), table)).at(-1);
}

Deno.test("moving the enemy's unhit ships changes neither the view nor the screen", () => {
  const file = wideFile();
  file.field_enemy = [
    [0, 1, 0, 0, 0, 0, 2],
    [0, 2, 0, 0, 0, 0, 0],
    [0, 0, 0, 1, 0, 0, 0],
    [3, 0, 0, 1, 1, 0, 0],
    [0, 0, 0, 0, 0, 0, 0],
  ];
  const pairs = [[imported(), imported(file)]];
  for (let seed = 1; seed <= 5; seed++) {
    const [one, other] = [0, seed].map((seed) => started({ fleet: "classic" }, seed));
    other.sides[0].sea = one.sides[0].sea;
    pairs.push([one, other]);
  }
  for (const [one, other] of pairs) {
    assert.notDeepEqual(rules.view(one, 1).own, rules.view(other, 1).own);
    assert.deepEqual(rules.view(one, 0), rules.view(other, 0));
    for (const look of Object.values(LOOKS)) {
      const [first, second] = [one, other].map((game) =>
        frameOf(rules.view(game, 0), 80, 23, look)
      );
      assert.deepEqual(first, second);
    }
  }
});

Deno.test("a click lands on the cell under its labels, at 80x24 and 200x60", () => {
  for (const [width, height] of [[80, 23], [200, 59]]) {
    for (const settings of [{}, { fleet: "classic" }, { rows: "5", columns: "12" }]) {
      const view = rules.view(started(settings), 0);
      const frame = frameOf(view, width, height);
      const lines = frame.rows().map((line) => line.slice(width / 2));
      const letters = lines.find((line) => /└ *a +b +c /.test(line))!;
      for (let row = 0; row < view.rows; row++) {
        const y = lines.findIndex((line) => line.trimStart().startsWith(`${row + 1}│`));
        for (let column = 0; column < view.columns; column++) {
          const x = width / 2 + letters.indexOf(String.fromCharCode(97 + column));
          const click = { type: "click", target: frame.targetAt(x, y)! } as const;
          assert.deepEqual(screenOf(battleships).handle(click, view, table), shot(row, column));
        }
      }
    }
  }
});

Deno.test("typing and arrows aim, and Enter fires", () => {
  const state = started();
  assert.deepEqual(press(state, ..."b7", "enter"), shot(6, 1));
  assert.deepEqual(press(state, ..."B 7", "enter"), shot(6, 1));
  assert.deepEqual(press(state, ..."b7", "backspace", "2", "right", "enter"), shot(1, 2));
  assert.deepEqual(press(state, "up", "left", "down", "enter"), shot(1, 0));
  assert.deepEqual(press(started({ columns: "20" }), ..."t2", "enter"), shot(1, 19));
  assert.deepEqual(press(started({ rows: "26", columns: "26" }), ..."z26", "enter"), shot(25, 25));
  for (const text of ["b", "7", "7b", "bb7"]) {
    assert.match(press(state, ...text, "enter").refusal, /is not a cell/);
  }
  for (const text of ["i1", "a0", "b77"]) {
    assert.match(press(state, ...text, "enter").refusal, /off the board.* a1 to h8/);
  }
});

Deno.test("a sunk ship is announced to both sides, and marked without colour", () => {
  const state = imported();
  for (const column of [2, 3]) play(state, 0, { row: 1, column });
  for (const seat of [0, 1]) {
    const text = frameOf(rules.view(state, seat)).rows().join("\n");
    assert.match(text, /c2 HIT +d2 SUNK[^]*A ship is sunk!/);
    assert.match(text, /\/{10}/);
  }
});

Deno.test("the smallest and the largest board are whole in the room that they ask for", () => {
  for (const side of [5, 26]) {
    const view = rules.view(started({ rows: `${side}`, columns: `${side}`, blocks: "9" }), 0);
    const { width, height } = screenOf(battleships).needs!(view, LOOKS.plain);
    const text = frameOf(view, width, height).rows().join("\n");
    assert.equal(text.split(`${side}│`).length, 3);
    assert.equal(text.match(/[┌┐└┘]/g)!.length, 8);
  }
});

Deno.test("the list names a classic fleet, and keeps the sizes of a free enemy's ships secret", () => {
  const classic = frameOf(rules.view(started({ fleet: "classic" }), 0)).rows().join("\n");
  assert.match(classic, /Carrier +■■■■► +Carrier +■■■■►\s+Battleship +■■■►/);
  const rows = frameOf(rules.view(imported(), 0)).rows();
  const list = rows[rows.findIndex((row) => /blocks left/.test(row)) + 1];
  assert.equal(list.slice(40).trim(), "?►  ?►  /");
  assert.match(list.slice(0, 40), /^ +[X■]+►( +[X■]*►)+ +$/);
});

Deno.test("the end shows the enemy's survivors and each side's accuracy, above the pop-up", () => {
  const state = imported();
  for (const [row, column] of [[1, 2], [1, 3], [3, 6], [4, 6]]) {
    assert.equal(rules.view(state, 1).survivors, undefined);
    play(state, 0, { row, column });
  }
  const view = rules.view(state, 1);
  assert.deepEqual(view.survivors, cellsWith(rules.view(state, 0).own, "ship"));
  const seats = table.seats.map((label, seat) => ({ ...label, here: seat === 1 }));
  const ended = { ...table, seats, seat: 1, outcome: rules.outcome(state) };
  const screen = screenOf(battleships);
  assert.deepEqual(screen.summary(view, ended), [
    "Your last ship is sunk",
    "You hit 1/2 (50%)",
    "ANN hit 6/7 (86%)",
  ]);
  assert.equal(screen.summary(view, { ...ended, seats: table.seats })[0], "ANN sank every ship");
  const enemySea = (view) =>
    draw(80, 23, (canvas) => screen.draw(canvas, view, ended)).rows().map((row) => row.slice(40));
  assert.match(enemySea(view).join(), /██/);
  assert.doesNotMatch(enemySea({ ...view, survivors: undefined }).join(), /█/);
});

Deno.test("the pop-up's area hides no cell of any board that the menu offers", () => {
  const screen = screenOf(battleships);
  for (const side of ["5", "6", "8", "10", "12", "16"]) {
    const view = rules.view(started({ rows: side, columns: side, blocks: "6" }), 0);
    const frame = draw(80, 23, (canvas) => {
      screen.draw(canvas, view, table);
      const area = screen.popupArea(canvas, view, table);
      assert.ok(area.width >= 60 && area.height >= 6);
      area.fill("@");
    });
    assert.doesNotMatch(frame.rows().filter((_, y) => frame.targetAt(30, y)).join(), /@/);
    assert.match(frame.rows().join(), new RegExp(`${side}│`));
  }
});
