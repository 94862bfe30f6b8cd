import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { changeConfig, readConfig } from "../../src/store/config.ts";
import { scratch } from "../support/program.ts";

const FILE = "data/config.json";
const OPTIONS = ["snake", "options"];

Deno.test("an unknown key names the nearest one, and a bad value costs only itself", () => {
  using folder = scratch({
    [FILE]: '{"asci": true, "snake": {"options": {"sped": 1, "speed": 9, "size": "20x20"}}}',
  });
  const { warnings, games } = readConfig(folder.data);
  assert.equal(warnings.length, 3);
  assert.match(warnings[0], /config\.json: unknown key "asci"; did you mean "ascii"\?/);
  assert.match(warnings[1], /"snake\.options\.sped"; did you mean "speed"\?/);
  assert.match(warnings[2], /speed.*9/);
  assert.equal(games.snake.settings.size, "20x20");
});

Deno.test("a key that is like no other is answered with the keys that there are", () => {
  using folder = scratch({ [FILE]: '{"volume": 3}' });
  assert.match(readConfig(folder.data).warnings[0], /unknown key "volume"; expected .*ascii.* or /);
});

Deno.test("comments, trailing commas, CRLF, a byte-order mark and UTF-16 are fine", () => {
  const text = '// mine\r\n{ "name": "Zoé", /* yes */ }\r\n';
  const wide = (text: string) => Buffer.from(text, "utf16le");
  const marked = `\ufeff${text}`;
  for (const bytes of [text, marked, wide(marked), wide(marked).swap16()]) {
    using folder = scratch({ [FILE]: bytes });
    const { name, warnings } = readConfig(folder.data);
    assert.deepEqual([name, warnings], ["Zoé", []]);
  }
});

Deno.test("a change keeps the comments and the user's spelling", async () => {
  using folder = scratch({
    [FILE]: '// top\n{\n  "Snake": {\n    "options": {\n      "Speed": 1, // slow\n    },\n  },\n}',
  });
  await changeConfig(folder.data, OPTIONS, { speed: "4", size: "20x20" });
  await changeConfig(folder.data, [], { name: "ANN" });
  assert.match(folder.read(FILE), /^\/\/ top\n.*"Speed": "4",.*\/\/ slow/s);
  const { name, warnings, games: { snake: { settings } } } = readConfig(folder.data);
  assert.deepEqual([name, warnings, settings.speed, settings.size], ["ANN", [], "4", "20x20"]);
});

Deno.test("a change makes the file and the sections that it needs", async () => {
  for (const text of [null, "{}", '{"snake": null}']) {
    using folder = scratch(text === null ? {} : { [FILE]: text });
    await changeConfig(folder.data, OPTIONS, { speed: "5" });
    assert.equal((readConfig(folder.data)).games.snake.settings.speed, "5", text ?? "");
  }
});

Deno.test("a change that a second, equal key would hide is refused", async () => {
  for (const text of ['{"snake":{"options":{"speed":1,"speed":2}}}', '{"snake":{},"snake":{}}']) {
    using folder = scratch({ [FILE]: text });
    await assert.rejects(changeConfig(folder.data, OPTIONS, { speed: "5" }), /speed.*twice/);
    assert.equal(folder.read(FILE), text);
  }
});

Deno.test("a damaged config gives the defaults and is never overwritten", async () => {
  const causes: [string, RegExp][] = [
    ["", /empty/],
    ['{"name": "ANN"', /cut off/],
    ['{"name": ANN}', /not valid JSON.*column 10/],
    ['{"name": "ANN}\n', /line 1/],
    ["[]", /expected \{/],
    ['{"version": 2, "name": "ANN"}', /newer Botcade/],
  ];
  for (const [text, cause] of causes) {
    using folder = scratch({ [FILE]: text });
    const { name, warnings } = readConfig(folder.data);
    assert.equal(name, "");
    assert.match(warnings.join(), cause);
    await assert.rejects(changeConfig(folder.data, [], { name: "BOB" }), cause);
    assert.equal(folder.read(FILE), text);
  }
});
