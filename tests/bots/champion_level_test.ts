import assert from "node:assert/strict";
import { Floor, NEVER } from "../../bots/_champion/floor.ts";
import { wayWithExit } from "../../bots/_champion/way_with_exit.ts";
import { levelText } from "../support/snake.ts";
import { newGame, playOut } from "./snake_games.ts";

/** The way from H to A that leaves one from A to T. */
function wayIn(rows: string[]) {
  const [width, cells] = [rows[0].length, [...rows.join("")]];
  const walls = cells.flatMap((mark, i) =>
    mark === "#" ? [{ x: i % width, y: Math.floor(i / width) }] : []
  );
  const floor = new Floor({ width, height: rows.length, walls });
  const freeIn = Int32Array.from([...cells, "#"], (mark) => "#H".includes(mark) ? NEVER : 0);
  const ends = [..."HAT"].map((mark) => cells.indexOf(mark));
  freeIn[ends[2]] = 1;
  return wayWithExit(floor, freeIn, ends)?.map((cell) => [cell % width, Math.floor(cell / width)]);
}

Deno.test("it goes the long way where the short one would block the only way out", () => {
  const way = wayIn([
    "     ",
    "H### ",
    "    A",
    "#T###",
  ]);
  assert.deepEqual(way, [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [4, 1], [4, 2]]);
});

Deno.test("it finds no way to an apple behind a passage one cell wide", () => {
  assert.equal(wayIn(["H #  ", "    A", "T #  "]), undefined);
});

Deno.test("it covers most of a level's floor, with either edges and either tail", () => {
  const level = levelText([
    "            ",
    " @          ",
    "   ######   ",
    "   #        ",
    "   #        ",
    "   #  ###   ",
    "            ",
    "            ",
  ]);
  for (const settings of [{}, { edges: "wrap" }, { tail: "solid" }, { apples: "anywhere" }]) {
    const scores = [1, 2, 3].map((seed) => playOut(newGame({ level, ...settings }, seed)).score);
    assert.ok(scores[0] + scores[1] + scores[2] > 3 * 50, `${JSON.stringify(settings)}: ${scores}`);
  }
});
