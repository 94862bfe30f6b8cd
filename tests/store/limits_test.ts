import assert from "node:assert/strict";
import { formatDocument, parseDocument } from "../../src/formats/document.ts";
import { formatReplay, parseReplay } from "../../src/formats/replay.ts";
import { parseSave } from "../../src/formats/save.ts";
import { gameById } from "../../src/games/all.ts";
import {
  MAX_MESSAGE_LENGTH,
  parseFirstWindowMessage,
  parseSecondWindowMessage,
} from "../../src/net/join/messages.ts";
import { LineReader } from "../../src/platform/streams.ts";
import { readConfig } from "../../src/store/config.ts";
import { addScore, readScores } from "../../src/store/rankings.ts";
import { readReplay } from "../../src/store/replays.ts";
import { readSave } from "../../src/store/saves.ts";
import { textWidth, wrap } from "../../src/tui/text.ts";
import { botcade, scratch } from "../support/program.ts";
import { sampleGame, saveDocument, SOME_DAY } from "../support/samples.ts";
import { savedSnake, scoreOf } from "../support/saved.ts";

const battleships = gameById("battleships");
const snake = gameById("snake");

const MB = 2 ** 20;

Deno.test("a file of over 32 MB is refused", () => {
  using folder = scratch();
  const path = folder.write("data/rankings/snake.json", "");
  Deno.truncateSync(path, 32 * MB + 1);
  for (const read of [readSave, readReplay, () => readScores(folder.data, snake)]) {
    assert.throws(() => read(path), /limit of 32 MB/);
  }
});

Deno.test("a ranking never grows past what can be read back", async () => {
  using folder = scratch();
  const score = scoreOf("ANN", 1);
  await addScore(folder.data, snake, score);
  const huge = { ...score, name: "界".repeat(11 * MB) };
  await assert.rejects(addScore(folder.data, snake, huge), /limit of 32 MB/);
  assert.deepEqual(readScores(folder.data, snake), [score]);
});

Deno.test("a config of over 1 MB is refused, also by inspect under another name", async () => {
  const text = `{"ascii": true}${" ".repeat(MB)}`;
  using folder = scratch({ "data/config.json": text, "mine.json": text });
  assert.match((readConfig(folder.data)).warnings.join(), /limit of 1 MB/);
  const { code, err } = await botcade(folder, "inspect", "mine.json");
  assert.equal(code, 1);
  assert.match(err, /limit of 1 MB/);
});

Deno.test("a config full of mistakes gets the first twenty warnings", () => {
  const keys = Array.from({ length: 500 }, (_, index) => `"key${index}": 1`);
  using folder = scratch({ "data/config.json": `{${keys.join()}}` });
  const { warnings } = readConfig(folder.data);
  assert.equal(warnings.length, 21);
  assert.match(warnings[20], /and 480 more/);
});

Deno.test("nesting is read to 32 levels, and refused beyond", () => {
  const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
  for (const comment of ["", "// mine\n"]) {
    assert.equal(JSON.stringify(parseDocument(comment + nested(32))), nested(32));
    for (const text of [nested(33), nested(100_000), "[".repeat(100_000)]) {
      assert.throws(() => parseDocument(comment + text), /more than 32 levels/);
    }
  }
  assert.throws(() => parseSecondWindowMessage(nested(30_000)), /more than 32 levels/);
});

Deno.test("a window's message of over 64 kB is refused", () => {
  const bytes = new TextEncoder().encode(formatDocument("x".repeat(MAX_MESSAGE_LENGTH)));
  const [first] = new LineReader(MAX_MESSAGE_LENGTH).feed(bytes);
  for (const read of [parseSecondWindowMessage, parseFirstWindowMessage]) {
    assert.throws(() => read(first), /limit of 64 kB/);
  }
});

Deno.test("a board that is too large is refused, with the largest", () => {
  const document = saveDocument(savedSnake());
  assert.throws(() => parseSave({ ...document, settings: { size: "201x200" } }), /to 200x200/);
  const sea = { ...document, game: "battleships", settings: { rows: "27" } };
  assert.throws(() => parseSave(sea), /to 26/);
});

Deno.test("a replay that claims billions of steps is refused without playing them", () => {
  // A fleet can be rearranged for ever, so only the limit would end this one.
  for (
    const [game, action, limit] of [[battleships, "rearrange", 1e5], [snake, "up", 1e9]] as const
  ) {
    const document = JSON.parse(formatReplay(sampleGame(game, 2).recording, SOME_DAY));
    document.tracks.fill({ actions: [action], order: "a9000000000" });
    document.result.steps = document.checkpoints.every = 9e9;
    assert.throws(() => parseReplay(document), new RegExp(`limit of ${limit}$`));
  }
});

Deno.test("a text as long as a message is wrapped whole, in any script", () => {
  const text = "界".repeat(20_000);
  const lines = wrap(text, 72);
  assert.equal(lines.join(""), text);
  assert.equal(textWidth(lines[0]), 72);
});
