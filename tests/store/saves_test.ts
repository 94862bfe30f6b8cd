import assert from "node:assert/strict";
import { Refusal } from "../../src/core/refusal.ts";
import { gameById } from "../../src/games/all.ts";
import { listSaves, readSave, SaveSlot } from "../../src/store/saves.ts";
import { type Scratch, scratch } from "../support/program.ts";
import { savedSnake } from "../support/saved.ts";

const snake = gameById("snake");

async function saveIn(folder: Scratch) {
  const slot = new SaveSlot(folder.data, snake, null);
  await slot.write(savedSnake(2));
  const [{ path }] = listSaves(folder.data, snake);
  return { slot, path, text: Deno.readTextFileSync(path) };
}

const DAMAGE: [string, (text: string) => string, RegExp][] = [
  ["empty", () => "", /is empty/],
  ["cut-off", (text) => text.slice(0, text.length / 2), /cut off at line \d+/],
  ["foreign JSON", () => '{"name":"package"}', /not a Botcade save/],
  ["foreign text", () => "Dear diary", /not valid JSON.*line 1/],
  ["ranking", (text) => text.replace("botcade-save", "botcade-ranking"), /a ranking file/],
  ["newer", (text) => text.replace(/"version": \d+/, '"version": 99'), /newer Botcade/],
  ["edited", (text) => text.replace('"step": 2', '"step": -2'), /state.*step/],
];

for (const [what, damage, cause] of DAMAGE) {
  Deno.test(`a save that is ${what} is refused with its cause, and stays untouched`, async () => {
    using folder = scratch();
    const { slot, path, text } = await saveIn(folder);
    Deno.writeTextFileSync(path, damage(text));
    const namesFile = (error) => error instanceof Refusal && error.message.startsWith(path);
    assert.throws(() => readSave(path), namesFile);
    assert.throws(() => readSave(path), cause);
    await slot.write(savedSnake(3));
    const listed = listSaves(folder.data, snake);
    assert.equal(listed.find((listing) => listing.path !== path).saved.restored.steps, 3);
    assert.throws(() => listed.find((listing) => listing.path === path).saved, cause);
    await slot.discard();
    assert.equal(Deno.readTextFileSync(path), damage(text));
  });
}

Deno.test("a save that is cut off anywhere says so", async () => {
  using folder = scratch();
  const { text } = await saveIn(folder);
  for (let length = 1; length < text.trimEnd().length; length++) {
    const path = folder.write("cut.json", text.slice(0, length));
    assert.throws(() => readSave(path), /cut off/, text.slice(0, length));
  }
});

Deno.test("a slot keeps one file, also once loaded, until it is discarded", async () => {
  using folder = scratch();
  const { slot, path } = await saveIn(folder);
  await slot.write(savedSnake(4));
  const loaded = readSave(path);
  assert.deepEqual(loaded.state, savedSnake(4).state);
  const resumed = new SaveSlot(folder.data, snake, loaded.origin);
  await resumed.write(savedSnake(6));
  assert.deepEqual((readSave(path)).state, savedSnake(6).state);
  await resumed.discard();
  assert.deepEqual(folder.list("data/games/snake"), []);
});

Deno.test("two arcades that resume one save keep both games", async () => {
  using folder = scratch();
  const { origin } = readSave((await saveIn(folder)).path);
  const save = (steps: number) => new SaveSlot(folder.data, snake, origin).write(savedSnake(steps));
  await Promise.all([save(4), save(5)]);
  assert.equal(folder.list("data/games/snake").length, 2);
});

Deno.test("a save that was loaded from elsewhere is never changed", async () => {
  using folder = scratch();
  const { text } = await saveIn(folder);
  const { origin } = readSave(folder.write("20260101-120000.json", text));
  const slot = new SaveSlot(folder.data, snake, origin);
  await slot.write(savedSnake(5));
  await slot.discard();
  assert.equal(folder.read("20260101-120000.json"), text);
});

Deno.test("a save that cannot be written says why", async () => {
  using folder = scratch({ "data/games": "" });
  await assert.rejects(saveIn(folder), /a file stands where a folder should be .*games.snake/);
});
