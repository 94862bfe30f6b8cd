import assert from "node:assert/strict";
import { showSettings } from "../../src/app/menus/settings_page.ts";
import { GAMES } from "../../src/games/all.ts";
import { readConfig } from "../../src/store/config.ts";
import { TestArcade } from "../support/arcade.ts";
import { scratch } from "../support/program.ts";

const snake = GAMES.find(({ id }) => id === "snake")!;
const TO_FIRST_ACTION = ["down", "down", "down", "down", "down"];

const open = (folder) => TestArcade.open(folder.data, (arcade) => showSettings(arcade, snake));

/** Snake's keys, which must be the same in this run and in the next. */
async function keysOf({ arcade }, folder) {
  await arcade.flush();
  const { games, warnings } = readConfig(folder.data);
  assert.deepEqual([games.snake.keys, warnings], [arcade.preferences(snake).keys, []]);
  return games.snake.keys;
}

Deno.test("theme, motion and bell change at once and are kept", async () => {
  using folder = scratch();
  await using page = await open(folder);
  await page.press("down", "left", "down", "enter", "down", "right");
  await page.arcade.flush();
  for (
    const { themeName, motion, bell } of [page.arcade.stage.shown.look, readConfig(folder.data)]
  ) {
    assert.deepEqual([themeName, motion, bell], ["colour-blind", false, true]);
  }
  await page.press("escape");
  assert.ok(page.ended);
});

Deno.test("a key is replaced, added and reset by pressing it", async () => {
  using folder = scratch();
  await using page = await open(folder);
  await page.press(...TO_FIRST_ACTION, "enter", "?");
  assert.match(page.text, /\? is not free/);
  await page.send({ type: "paste", text: "x" });
  await page.press("Ш", "a", " ", "a", "escape");
  assert.deepEqual((await keysOf(page, folder)).up, ["i", " "]);
  assert.match(folder.read("data/config.json"), /"up": \["i", "space"\]/);
  await page.press("r");
  assert.deepEqual(await keysOf(page, folder), snake.ui.appearance.keys);
});

Deno.test("a key in use is named, and moves only if the player agrees", async () => {
  using folder = scratch();
  await using page = await open(folder);
  await page.press(...TO_FIRST_ACTION, "a", "w");
  assert.match(page.text, /W is the only key for UP 2/);
  await page.press("escape");
  assert.deepEqual(await keysOf(page, folder), snake.ui.appearance.keys);
  await page.press("enter", "w", "enter");
  const { up, up2 } = await keysOf(page, folder);
  assert.deepEqual([up, up2], [["w"], []]);
  assert.match(page.text, /UP 2 no key/);
  await page.press("end", "enter", "enter");
  assert.deepEqual(await keysOf(page, folder), snake.ui.appearance.keys);
});

Deno.test("every game's keys can be reached at 80x24", async () => {
  using folder = scratch();
  await using page = await open(folder);
  for (const { ui } of GAMES) {
    await page.press("end");
    assert.equal(page.text.includes("> RESET ALL"), Object.keys(ui.appearance.keys).length > 0);
    await page.press("home", "down", "down", "down", "down");
    assert.ok(page.text.includes(`KEYS FOR ◄ ${ui.title} ►`));
    await page.press("right");
  }
});

Deno.test("a config that cannot be written is told of on the page", async () => {
  using folder = scratch();
  await using page = await open(folder);
  folder.write("data/config.json", "{");
  await page.press("down", "right");
  await page.arcade.flush();
  await page.settle();
  assert.match(page.text, /hold only until you leave/);
  assert.equal(page.arcade.stage.look.themeName, "light");
});
