/** What a newcomer meets in the menus, and how they get back. */

import assert from "node:assert/strict";
import { runMainMenu } from "../../src/app/menus/main_menu.ts";
import { dayOf } from "../../src/formats/dates.ts";
import { withDailyTry, withResult } from "../../src/formats/records.ts";
import { gameById, GAMES } from "../../src/games/all.ts";
import { timestamp } from "../../src/platform/clock.ts";
import { readConfig } from "../../src/store/config.ts";
import { addTry } from "../../src/store/progress.ts";
import { changeRecords } from "../../src/store/records.ts";
import { listSaves } from "../../src/store/saves.ts";
import { TestArcade } from "../support/arcade.ts";
import { scratch } from "../support/program.ts";

const open = (folder, id) =>
  TestArcade.open(folder.data, (arcade) => runMainMenu(arcade, gameById(id)));

const withConfig = (config) => scratch({ "data/config.json": JSON.stringify(config) });

async function walk(cabinet, ...labels) {
  for (const label of labels) assert.ok(await cabinet.choose(label), `${label}: ${cabinet.text}`);
}

/** Pauses the game, which saves it, and returns that save. */
async function saveOf(cabinet, folder, id) {
  await cabinet.press("escape");
  await cabinet.skipTo(/Saved/);
  return listSaves(folder.data, gameById(id))[0].saved;
}

Deno.test("every game for two offers a friend on its first screen, in the same words", async () => {
  for (const { id, seatCounts } of GAMES) {
    using folder = scratch();
    await using cabinet = await open(folder, id);
    assert.equal(cabinet.text.includes("[F] PLAY A FRIEND"), seatCounts.includes(2), id);
    await cabinet.press("f");
    const hasWays = /1 ONE WINDOW .* 2 TWO WINDOWS .* 3 INVITE A FRIEND/.test(cabinet.text);
    assert.equal(hasWays, seatCounts.includes(2), id);
  }
});

Deno.test("sizes and speed are behind one key, and small boards are marked", async () => {
  using folder = scratch();
  await using cabinet = await open(folder, "snake");
  assert.deepEqual(cabinet.text.match(/(?<=\[).(?=\])/g), [..."JTFSO"]);
  await cabinet.press("s");
  assert.match(cabinet.text, /SIZE ◄ 40x40 ► 2 DUAL SIZE ◄ 80x40 ► 3 SPEED ◄ 3 ► 4 LEVEL none/);
  await cabinet.press("left", "down", "left");
  assert.match(cabinet.text, /20x20 \(practice\) .* 40x20 \(practice\)/);
  await cabinet.press("2", "3", "escape");
  assert.match(cabinet.text, /\[S\] OPTIONS size 20x20 \(practice\), speed 4 /);
  await cabinet.press("s", "4", "2");
  assert.match(cabinet.text, /LEVEL garden/);
});

Deno.test("Esc goes back one step, to the item that was chosen", async () => {
  using folder = scratch();
  await using cabinet = await open(folder, "snake");
  await walk(cabinet, "DUAL PLAY", "BOT VS BOT", "random");
  assert.match(cabinet.text, /FOR PLAYER 2/);
  for (const before of [/FOR PLAYER 1/, /> \d BOT VS BOT/, /> \d DUAL PLAY/]) {
    await cabinet.press("escape");
    assert.match(cabinet.text, before);
  }
  await walk(cabinet, "RANKING", "STARS");
  await cabinet.press("escape");
  assert.match(cabinet.text, /> 3 STARS/);
  await using cube = await open(folder, "cube");
  await walk(cube, "TUTORIAL");
  await cube.press("escape");
  assert.ok(cube.atMainMenu);
});

Deno.test("a digit chooses in the settings and on the journey's map", async () => {
  using folder = scratch();
  await using cabinet = await open(folder, "snake");
  await cabinet.press("o", "2");
  assert.equal(cabinet.arcade.stage.look.themeName, "light");
  await cabinet.press("escape", "j");
  const stages = gameById("snake").ui.journey().flatMap(({ stages }) => stages);
  for (const [digit, number] of [["1", 1], ["2", 12], ["3", 3], ["0", 3]]) {
    await cabinet.press(digit);
    assert.ok(cabinet.text.includes(stages[number - 1].title.toUpperCase()), digit);
  }
});

Deno.test("the name from the settings is used in every game, and EASY stays EASY", async () => {
  using folder = withConfig({ name: "PLAYER" });
  await using cabinet = await open(folder, "battleships");
  await cabinet.press("o");
  assert.match(cabinet.text, /NAME not set/);
  await cabinet.press("1", ..."Zoë", "enter", "escape");
  await walk(cabinet, "PLAYER VS COMPUTER", "CLASSIC", "EASY");
  const { seats, settings } = await saveOf(cabinet, folder, "battleships");
  assert.deepEqual(seats.map(({ name }) => name), ["Zoë", "EASY deckhand"]);
  assert.equal(settings.fleet, "classic");
  await walk(cabinet, "EXIT");
  await cabinet.press("right");
  await walk(cabinet, "PLAYER VS CPU", "SHORT WAR", "EASY", "START");
  await cabinet.skipTo(/Zoë to fire/);
  await cabinet.arcade.flush();
  const { name, games } = readConfig(folder.data);
  assert.deepEqual([name, games.battleships.settings.fleet], ["Zoë", "free"]);
});

Deno.test("Battlefield offers a short war first, and explains itself only once", async () => {
  using folder = withConfig({ name: "ANN" });
  await using cabinet = await open(folder, "battlefield");
  await cabinet.press("enter", "enter", "enter");
  assert.match(cabinet.text, /HOW TO PLAY .* 0134/);
  await cabinet.press("escape");
  assert.match(cabinet.text, /CHOOSE AN OPPONENT/);
  await cabinet.press("enter", "enter");
  assert.equal((await saveOf(cabinet, folder, "battlefield")).settings.levels, "1");
  await walk(cabinet, "EXIT", "PLAYER VS CPU", "FULL WAR", "EASY");
  await cabinet.skipTo(/LEVEL 1 of 5/);
});

Deno.test("a player who has set the options is not asked what to play", async () => {
  using folder = withConfig({ battlefield: { options: { levels: 3 } }, name: "ANN" });
  await using cabinet = await open(folder, "battlefield");
  await walk(cabinet, "PLAYER VS CPU", "EASY", "START");
  await cabinet.skipTo(/LEVEL 1 of 3/);
});

Deno.test("an opponent that cannot lose is not among those to beat", async () => {
  using folder = scratch();
  const won = { game: "tictactoe", player: null, wins: 1, losses: 0, draws: 0 };
  await changeRecords(
    folder.data,
    (records) => withResult(records, { ...won, opponent: "tictactoe/random" }),
  );
  await using cabinet = await open(folder, "tictactoe");
  await cabinet.press("r");
  await walk(cabinet, "OPPONENTS");
  assert.match(cabinet.text, /1 of 2 beaten .* MEDIUM .* not beaten yet HARD .* never loses/);
});

Deno.test("STARS has the journey and the daily run, and names a damaged file", async () => {
  using folder = scratch();
  const today = dayOf(timestamp());
  for (const id of ["snake/stage/1", `snake/daily/${today}`]) {
    await addTry(folder.data, { id }, { passed: true, stars: 2, total: 170 });
  }
  await changeRecords(folder.data, (records) => withDailyTry(records, "snake", today, 10));
  await using cabinet = await open(folder, "snake");
  await cabinet.press("r", "3");
  assert.match(cabinet.text, /JOURNEY 2\/72 .* streak 1 day today SILVER/);
  folder.write("data/progress.json", "{");
  await cabinet.press("escape", "enter");
  assert.match(cabinet.text, /progress\.json.*left as it is/);
});

Deno.test("a mouse alone can change an option, and go back", async () => {
  using folder = scratch();
  await using cabinet = await open(folder, "snake");
  for (const text of ["[S] OPTIONS", "SPEED", "Esc back"]) {
    const rows = cabinet.frame.rows();
    const y = rows.findIndex((row) => row.includes(text));
    await cabinet.send({ type: "mouse", x: rows[y].indexOf(text), y });
  }
  assert.match(cabinet.text, /\[S\] OPTIONS speed 4 /);
});
