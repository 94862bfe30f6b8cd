import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { parseDocument } from "../../src/formats/document.ts";
import { changeConfig, readConfig } from "../../src/store/config.ts";
import { readSave } from "../../src/store/saves.ts";
import { botcade, ROOT, scratch } from "../support/program.ts";

const CONFIG = JSON.stringify(
  { version: 1, ascii: true, snake: { options: { speed: 4 }, colours: { apple: "orange" } } },
  null,
  2,
);
const EXCHANGE = Deno.readTextFileSync(join(ROOT, "tests/fixtures/battleships/wide.json"));

const FORMS = {
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "comments": (text) => `// "a": 1\n${text.replace(",", ", /* b: */")}`,
  "trailing commas": (text) => text.replace(/\s*\}/g, ",$&"),
  "upper case": (text) => text.replace(/"\w+"/g, (word) => word.toUpperCase()),
  "numbers in quotes": (text) => text.replace(/\b\d+\b/g, '"$&"'),
};

function configFrom(content: string | Uint8Array) {
  using folder = scratch({ "data/config.json": content });
  return readConfig(folder.data);
}

function gameFrom(content: string | Uint8Array) {
  using folder = scratch();
  const { settings, state, seats, warnings } = readSave(folder.write("game.json", content));
  return { settings, state, seats, warnings };
}

for (const [name, retype] of Object.entries(FORMS)) {
  Deno.test(`a config and an exchange file read the same with ${name}`, () => {
    const config = configFrom(retype(CONFIG));
    assert.equal(config.games.snake.settings.speed, "4");
    assert.deepEqual(config, configFrom(CONFIG));
    assert.deepEqual(gameFrom(retype(EXCHANGE)), gameFrom(EXCHANGE));
  });
}

Deno.test("a no-break space in quotes is kept, also when the config is changed", async () => {
  using folder = scratch({ "data/config.json": '{ "name": "A\u00a0B"}' });
  await changeConfig(folder.data, ["snake", "options"], { speed: "5" });
  const { name, games, warnings } = readConfig(folder.data);
  assert.deepEqual([name, games.snake.settings.speed, warnings], ["A\u00a0B", "5", []]);
});

Deno.test("what is not JSON is refused with its place and what stands there", () => {
  const cases = [
    ['{\n"name": \u201cANN\u201d}', /line 2, column 9, found "\u201cANN\u201d"/],
    ['{\n\u00a0 "name": 1}', /no-break space at line 2, column 1; replace each/],
    ["{'name': 1}", /column 2, found "'name'"/],
    ['{"a": 1\n"b": 2}', /comma expected at line 2/],
    ['{"a": NaN}', /found "NaN"/],
    ["```json\n{}\n```", /line 1, column 1/],
  ] as const;
  for (const [text, cause] of cases) assert.throws(() => parseDocument(text), cause);
});

Deno.test("a key that is twice in a config gets a warning, and the last counts", () => {
  const cases = [
    ['"speed": 1,\n"speed": 2', /"snake.options.speed" is there twice, on lines 1 and 2/],
    ['"speed": 1, "Speed": 2', /"snake.options.speed" is there twice, as "speed" and "Speed"/],
  ] as const;
  for (const [options, warning] of cases) {
    const { games, warnings } = configFrom(`{"snake": {"options": {${options}}}}`);
    assert.equal(games.snake.settings.speed, "2");
    assert.equal(warnings.length, 1);
    assert.match(warnings[0], warning);
  }
});

Deno.test("a key that is twice in any other file is refused, also by inspect", async () => {
  const text = EXCHANGE.replace('"mode"', '"mode": "multi", "mo\\u0064e"');
  assert.throws(() => gameFrom(text), /"settings.mode" is there twice, on line \d+; keep one/);
  using folder = scratch({ "game.json": text });
  const { code, err } = await botcade(folder, "inspect", "game.json");
  assert.equal(code, 1);
  assert.match(err, /"settings.mode" is there twice/);
  const unique = { 'a":\\': [{ a: ":" }, { a: 1 }], a: { a: 1 } };
  assert.deepEqual(parseDocument(JSON.stringify(unique)), unique);
});

Deno.test("a file in another encoding is refused with the cure, and never garbled", () => {
  const named = EXCHANGE.replace("{", '{"name": "Zoë",');
  for (const encoding of ["latin1", "utf16le"]) {
    for (const text of encoding === "latin1" ? [named] : [named, EXCHANGE]) {
      assert.throws(
        () => gameFrom(Buffer.from(text, encoding)),
        /not valid UTF-8 text; save it as/,
      );
    }
  }
});
