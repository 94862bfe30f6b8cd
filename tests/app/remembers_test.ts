/** The end of a game, and what the menus know of it afterwards. */

import assert from "node:assert/strict";
import { runMainMenu } from "../../src/app/menus/main_menu.ts";
import { gameById } from "../../src/games/all.ts";
import { addScore } from "../../src/store/rankings.ts";
import { readRecords } from "../../src/store/records.ts";
import { SaveSlot } from "../../src/store/saves.ts";
import { TestArcade } from "../support/arcade.ts";
import { scratch } from "../support/program.ts";
import { sampleGame } from "../support/samples.ts";
import { savedSnake, scoreOf } from "../support/saved.ts";
import { saveFile } from "../support/snake.ts";

const [snake, battleships] = ["snake", "battleships"].map(gameById);
const SMALL_DUEL = { "data/config.json": '{"snake": {"options": {"dualSize": "8x8"}}}' };

const openMenu = (folder) => TestArcade.open(folder.data, (arcade) => runMainMenu(arcade, snake));

Deno.test("a loss names the bot, the series goes on, and the records keep both games", async () => {
  using folder = scratch(SMALL_DUEL);
  await using cabinet = await openMenu(folder);
  await cabinet.choose("DUAL PLAY");
  await cabinet.choose("PLAYER VS BOT");
  assert.match(cabinet.text, /You start top left/);
  await cabinet.press("tab");
  assert.match(cabinet.text, /You start bottom right/);
  assert.match(cabinet.text, /1 EASY .* > 2 MEDIUM .* 3 HARD duelist/);
  await cabinet.choose("HARD");
  for (const score of ["0 : 1", "0 : 2"]) {
    await cabinet.skipTo(/READY/);
    await cabinet.press("right");
    await cabinet.skipTo(/PLAY AGAIN/);
    assert.match(cabinet.text, new RegExp(`YOU LOSE Beaten by HARD duelist .*SERIES ${score}`));
    if (score === "0 : 1") await cabinet.choose("PLAY AGAIN");
  }
  await cabinet.press("h");
  assert.doesNotMatch(cabinet.text, /YOU LOSE/);
  await cabinet.press("enter");
  assert.match(cabinet.text, /YOU LOSE/);
  await cabinet.press("escape", "r", "2");
  assert.match(cabinet.text, /0 of 3 beaten.* HARD duelist 0 2 0 \S+ not beaten yet/);
});

Deno.test("two people are named, and their games are counted as one rivalry", async () => {
  using folder = scratch(SMALL_DUEL);
  await using cabinet = await openMenu(folder);
  await cabinet.choose("DUAL PLAY");
  await cabinet.choose("PLAY A FRIEND");
  await cabinet.choose("ONE WINDOW");
  await cabinet.press("left");
  await cabinet.skipTo(/PLAY AGAIN/);
  assert.match(cabinet.text, /PLAYER 2 WINS/);
  assert.deepEqual(readRecords(folder.data).rivalries, [
    { game: "snake", player: "PLAYER 1", opponent: "PLAYER 2", wins: 0, losses: 1, draws: 0 },
  ]);
});

Deno.test("BEST is on the menu, its fall is marked, and CONTINUE passes over the ended run", async () => {
  const body = [[5, 2], [5, 3], [5, 4], [5, 5], [5, 6], [5, 7]];
  const save = saveFile("40x40", [{ body, heading: "up" }], [[30, 30]]);
  using folder = scratch({ "data/games/snake/20260102-030405.json": save });
  await addScore(folder.data, snake, scoreOf("ANN", 2));
  await using cabinet = await openMenu(folder);
  assert.match(cabinet.text, /BOTCADE.* BEST 2 40x40, speed 3 .*\[C\] CONTINUE SNAKE/);
  await cabinet.press("c");
  await cabinet.choose("RESUME");
  await cabinet.skipTo(/NEW RECORD.*NAME/);
  await cabinet.press("enter", "escape");
  assert.match(cabinet.text, /BEST 3 /);
  assert.doesNotMatch(cabinet.text, /CONTINUE/);
});

Deno.test("CONTINUE takes the latest save of any game, and passes over a broken one", async () => {
  using folder = scratch();
  await new SaveSlot(folder.data, snake, null).write(savedSnake(2));
  await new SaveSlot(folder.data, battleships, null).write(sampleGame(battleships, 2).saves[2]);
  folder.write("data/games/snake/broken.json", "{");
  Deno.utimeSync(`${folder.data}/games/snake/${folder.list("data/games/snake")[0]}`, 1000, 1000);
  await using cabinet = await openMenu(folder);
  assert.match(cabinet.text, /\[C\] CONTINUE BATTLESHIPS/);
  await cabinet.press("c");
  assert.match(cabinet.text, /HAND OVER/);
});

Deno.test("the menu says when the chosen size does not fit the window", async () => {
  using folder = scratch({ "data/config.json": '{"snake": {"options": {"dualSize": "100x50"}}}' });
  await using cabinet = await openMenu(folder);
  assert.match(cabinet.text, /The board for two needs a window of 10\dx\d\d. This one is 80x24/);
  await cabinet.resize(120, 40);
  assert.doesNotMatch(cabinet.text, /needs a window/);
});

Deno.test("a party seats people and bots, and plays on after its people are out", async () => {
  using folder = scratch({ "data/config.json": '{"snake": {"options": {"dualSize": "12x8"}}}' });
  await using cabinet = await openMenu(folder);
  await cabinet.choose("DUAL PLAY");
  await cabinet.choose("PARTY");
  await cabinet.press("down", "left", "down", "down", "left", "down", "left");
  assert.match(cabinet.text, /SEATS ◄ 3 ► 3 PEOPLE ◄ 1 ► 4 SEAT 2 ◄ EASY ► > 5 SEAT 3 ◄ EASY ► /);
  await cabinet.choose("START");
  await cabinet.skipTo(/speed|PLAY AGAIN/);
  await cabinet.press(..."++++++++");
  await cabinet.skipTo(/PLAY AGAIN/);
  assert.match(cabinet.text, /YOU LOSE Beaten by/);
});

Deno.test("Snake's menu names changed edges and tails, and P resumes as it pauses", async () => {
  const config = '{"snake": {"options": {"edges": "wrap", "tail": "solid"}}}';
  using folder = scratch({ "data/config.json": config });
  await using cabinet = await openMenu(folder);
  assert.match(cabinet.text, /\[S\] OPTIONS level none, wrap, solid /);
  await cabinet.choose("SINGLE PLAY");
  await cabinet.press("p");
  assert.match(cabinet.text, /PAUSED/);
  await cabinet.press("p");
  assert.match(cabinet.text, /READY/);
});
