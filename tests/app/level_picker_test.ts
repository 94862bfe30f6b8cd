import assert from "node:assert/strict";
import { pickLevel } from "../../src/app/menus/level_picker.ts";
import { gameById } from "../../src/games/all.ts";
import { addScore } from "../../src/store/rankings.ts";
import { TestArcade } from "../support/arcade.ts";
import { scratch } from "../support/program.ts";
import { scoreOf } from "../support/saved.ts";

const snake = gameById("snake");

const YARD = ["name=My yard", "comment=Small", "start", "##########"]
  .concat("# @      #", new Array(5).fill("#     #  #"), "##########", "end").join("\n");

const open = (folder) =>
  TestArcade.open(
    folder.data,
    (arcade) => pickLevel(arcade, snake, "level", arcade.preferences(snake)),
  );

Deno.test("the list has the best on each level by the rules that are chosen", async () => {
  using folder = scratch();
  await addScore(folder.data, snake, scoreOf("ANN", 12, "Garden, speed 3"));
  await addScore(folder.data, snake, scoreOf("BOB", 31, "Garden, speed 3"));
  await addScore(folder.data, snake, scoreOf("CY", 7, "Garden, wrap, solid tail, speed 3"));
  await using page = await open(folder);
  await page.press("down");
  assert.match(page.text, /No level +-[^]*> 2 +Garden +31/);
  assert.doesNotMatch(page.text, /←/);
  await page.press("e", "t");
  assert.match(page.text, /Garden +7[^]*←[^]*EDGES wrap[^]*TAIL +solid/);
  await page.press("enter");
  assert.ok(page.ended);
  const { level, edges, tail } = page.arcade.preferences(snake).settings;
  assert.deepEqual([level, edges, tail], ["garden", "wrap", "solid"]);
});

Deno.test("a file is previewed and chosen, and the config gets only its name", async () => {
  using folder = scratch({ "data/levels/yard.nsnake": YARD });
  await using page = await open(folder);
  await page.press("end");
  assert.match(page.text, /My yard +8x6, 1 snake[^]*Small/);
  await page.press("enter");
  await page.arcade.flush();
  assert.match(page.arcade.preferences(snake).settings.level, /name=My yard/);
  assert.match(folder.read("data/config.json"), /"level": "yard.nsnake"/);
});

Deno.test("a broken file shows its cause and cannot be chosen, and Esc keeps the level", async () => {
  using folder = scratch({ "data/levels/cut.nsnake": YARD.replace("@", " ") });
  await using page = await open(folder);
  await page.press("end", "enter");
  assert.match(page.text, /cannot be played[^]*cut\.nsnake: line \d+[^]*cut\.nsnake +error/);
  assert.ok(!page.ended);
  await page.press("up", "escape");
  assert.ok(page.ended);
  assert.equal(page.arcade.preferences(snake).settings.level, "none");
});

Deno.test("a damaged ranking is reported, and levels can still be chosen", async () => {
  using folder = scratch({ "data/rankings/snake.json": "{" });
  await using page = await open(folder);
  await page.press("down", "enter");
  assert.equal(page.arcade.preferences(snake).settings.level, "garden");
  assert.match(page.arcade.warnings.join(), /best scores.*snake\.json/);
});
