import assert from "node:assert/strict";
import { gameById } from "../../src/games/all.ts";
import { addScore } from "../../src/store/rankings.ts";
import { listSaves, SaveSlot } from "../../src/store/saves.ts";
import { botcade, scratch } from "../support/program.ts";
import { savedSnake, scoreOf } from "../support/saved.ts";

const snake = gameById("snake");

Deno.test("ranking prints the best first, as text or JSON, from the chosen folder", async () => {
  using folder = scratch();
  const scores = [scoreOf("ANN", 7), scoreOf("BOB", 12345)];
  for (const score of scores) await addScore(folder.data, snake, score);
  const text = await botcade(folder, "ranking");
  assert.match(text.out, /SNAKE: 40x40, speed 3\n.*\n *1\. +BOB +12345 .*\n *2\. +ANN +7 /);
  assert.deepEqual((await botcade(folder, "ranking", "snake", "--json")).json(), [
    { game: "snake", place: 1, ...scores[1] },
    { game: "snake", place: 2, ...scores[0] },
  ]);
  const elsewhere = await botcade(folder, "ranking", "--saves", "other");
  assert.match(elsewhere.out, /SNAKE: no scores yet/);
  assert.deepEqual([elsewhere.code, folder.list(".")], [0, ["data"]]);
});

Deno.test("ranking and inspect refuse a damaged file with status 1", async () => {
  using folder = scratch({ "data/rankings/snake.json": "{", "other.json": "[1]" });
  folder.write("ann/bot.JSON", '{ "run": "./bot" }');
  folder.write("bob/bot.json", '{ "run": "./bot", "remarks": "" }');
  folder.write("cy/bot.json", '{ "rnu": "./bot" }');
  const refusals: [string[], RegExp][] = [
    [["ranking", "snake"], /^botcade: data.rankings.snake\.json: the file is cut off/],
    [["inspect", "--json", "other.json"], /^botcade: other\.json: .*not a Botcade/],
    [["inspect", "ann/bot.JSON"], /only under the name bot\.json, in lower case; rename it/],
    [["inspect", "bob/bot.json"], /unknown key "remarks"; expected format, version/],
    [["inspect", "cy/bot.json"], /unknown key "rnu"; did you mean "run"/],
  ];
  for (const [args, message] of refusals) {
    const { code, out, err } = await botcade(folder, ...args);
    assert.deepEqual([code, out], [1, ""]);
    assert.match(err, message);
  }
});

Deno.test("inspect says what a save, a ranking and a config hold", async () => {
  using folder = scratch({ "config.json": '{"asci": true}' });
  await new SaveSlot(folder.data, snake, null).write(savedSnake(3));
  await addScore(folder.data, snake, scoreOf("ANN", 7));
  const [{ path }] = listSaves(folder.data, snake);
  const inspect = async (file: string) => {
    const run = await botcade(folder, "inspect", "--json", file);
    assert.equal(run.code, 0);
    return run.json()[0];
  };
  const { kind, game, finished, toMove, steps, warnings } = await inspect(path);
  assert.deepEqual(
    [kind, game, finished, toMove, steps, warnings],
    ["save", "snake", false, 0, 3, []],
  );
  assert.match((await botcade(folder, "inspect", path)).out, /^kind +save\ngame +snake\n/);
  const ranking = await inspect("data/rankings/snake.json");
  assert.deepEqual([ranking.kind, ranking.scores], ["ranking", 1]);
  const config = await inspect("config.json");
  assert.deepEqual([config.kind, config.warnings.length], ["config", 1]);
});
