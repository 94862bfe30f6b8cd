/** What the bundled bots show of their plans. */

import assert from "node:assert/strict";
import { newGame } from "botcade/engine";
import { fromPicture } from "botcade/snake";
import { showTerritory } from "../../bots/_duelist/show_territory.ts";
import { Random } from "../../src/core/random.ts";
import { listenToMarks } from "../../src/engine/mark.ts";
import { parseMark } from "../../src/engine/mark_book.ts";
import { gameById } from "../../src/games/all.ts";
import { bundledBot } from "../support/players.ts";

function marksOf(act) {
  const marks = [];
  listenToMarks((cells, style) =>
    marks.push(parseMark({ ...style, cells: typeof cells === "function" ? cells() : cells }))
  );
  try {
    return { action: act(), marks };
  } finally {
    listenToMarks(null);
  }
}

/** The first moves of a game, each with its view and marks. The game must be the same unwatched. */
async function watched(id, name, setup, steps) {
  const bot = await bundledBot(gameById(id), name);
  const play = (listen) => {
    const [game, random, original] = [newGame(id, setup), Random.fromSeed(1), Math.random];
    Math.random = () => random.fraction();
    try {
      const memories = game.scores.map((_, seat) =>
        bot.start(game.view(seat), { params: bot.params ?? {}, seat, moveMs: 1000 })
      );
      const moves = [];
      while (game.outcome === null && game.steps < steps) {
        game.step(memories.map((memory, seat) => {
          if (!game.toAct.includes(seat)) return null;
          const view = game.view(seat);
          moves.push({ view, ...listen(() => bot.move(view, memory)) });
          return moves.at(-1).action;
        }));
      }
      return moves;
    } finally {
      Math.random = original;
    }
  };
  const [moves, unwatched] = [play(marksOf), play((act) => ({ action: act() }))];
  assert.deepEqual(moves.map(({ action }) => action), unwatched.map(({ action }) => action));
  return moves;
}

Deno.test("the champion marks a route that it then takes", async () => {
  for (const options of [{ size: "10x10" }, { level: "garden" }]) {
    const moves = await watched("snake", "champion", { seed: 1, options }, 120);
    const planned = moves.flatMap(({ marks }, step) => marks.map((mark) => ({ ...mark, step })));
    assert.ok(planned.length > 1);
    for (const [index, { cells, step }] of planned.slice(0, -1).entries()) {
      const taken = moves.slice(step + 1, planned[index + 1].step + 1).map(({ view }) =>
        view.me.head
      );
      assert.deepEqual(cells.slice(0, taken.length), taken.slice(0, cells.length));
    }
  }
});

Deno.test("the duelist marks the cells that it reaches first, or their border", async () => {
  const { marks } = marksOf(() => showTerritory(fromPicture(">A..*B<\n.#.....")));
  const cells = marks[0].cells.map(({ x, y }) => `${x},${y}`).sort();
  assert.deepEqual(cells, ["2,0", "2,1"]);
  const moves = await watched("snake", "duelist", { seed: 1, seats: 2 }, 10);
  const borders = moves.flatMap(({ marks }) => marks);
  assert.equal(borders.length, 6);
  assert.ok(
    borders.every(({ cells, steps }) => steps === 4 && cells.length > 5 && cells.length < 150),
  );
});

Deno.test("density fires at a cell that it marks 9, and the champion shows odds too", async () => {
  for (const fleet of ["classic", "free"]) {
    const setup = { seed: 1, options: { fleet } };
    for (const { marks, action } of await watched("battleships", "density", setup, 20)) {
      const { cells } = marks.find(({ label }) => label === "9");
      assert.ok(cells.some(({ row, column }) => row === action.row && column === action.column));
    }
    const [{ marks }] = await watched("battleships", "champion", setup, 6);
    assert.ok(marks.filter(({ cells }) => cells.length > 0).length > 3);
  }
});
