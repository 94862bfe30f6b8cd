import assert from "node:assert/strict";
import { join } from "node:path";
import { playSeries, resumeSeries } from "../../src/app/play/series.ts";
import { gameById } from "../../src/games/all.ts";
import { readScores } from "../../src/store/rankings.ts";
import { listSaves, readSave } from "../../src/store/saves.ts";
import { TestArcade } from "../support/arcade.ts";
import { botcade, ROOT, scratch, until } from "../support/program.ts";
import { doomedSave } from "../support/runs.ts";

const [snake, cube, battleships] = ["snake", "cube", "battleships"].map(gameById);

function play(folder, game, ...kinds) {
  const seats = kinds.map((kind, seat) => ({ kind, name: ["ANN", "BOB"][seat] }));
  const setup = { game, seats, settings: game.options.initial };
  return TestArcade.open(folder.data, (arcade) => playSeries(arcade, setup, () => {}));
}

function load(folder, path) {
  return TestArcade.open(folder.data, (arcade) => resumeSeries(arcade, readSave(path), () => {}));
}

/** Resumes the save at `path`, presses `keys` at the name prompt if it comes, and leaves. */
async function finish(folder, path, ...keys) {
  await using cabinet = await load(folder, path);
  await cabinet.choose("RESUME");
  await cabinet.skipTo(/NAME|REPLAY/);
  const { text } = cabinet;
  await cabinet.press(...keys);
  return text;
}

const ranked = (folder, game = snake) =>
  readScores(folder.data, game).map(({ name, score }) => `${name} ${score}`);

const saveOf = (folder, run, score) => folder.write(`${run}${score}.json`, doomedSave(score, run));

Deno.test("a released save holds one place, also when copied or saved again", async () => {
  using folder = scratch();
  const [released, copy] = ["a.json", "b.json"].map((name) => folder.write(name, doomedSave(11)));
  {
    await using cabinet = await load(folder, copy);
    await cabinet.choose("SAVE");
  }
  const [{ path, saved }] = listSaves(folder.data, snake);
  assert.equal(JSON.parse(Deno.readTextFileSync(path)).run, saved.run);
  assert.match(await finish(folder, released, "A", "enter"), /NEW RECORD/);
  for (const again of [released, copy, path]) {
    assert.match(await finish(folder, again), /already ranked, with 11/);
  }
  assert.deepEqual(ranked(folder), ["A 11"]);
  const [row] = (await botcade(folder, "ranking", "snake", "--json")).json();
  assert.deepEqual(Object.keys(row), ["game", "place", "table", "name", "score", "date"]);
});

Deno.test("a run's better score takes its place, and the name is asked for only once", async () => {
  using folder = scratch();
  assert.match(await finish(folder, saveOf(folder, "one", 9), "A", "enter"), /NAME/);
  assert.match(await finish(folder, saveOf(folder, "two", 8)), /A takes place 2/);
  await finish(folder, saveOf(folder, "one", 11));
  await finish(folder, saveOf(folder, "one", 10));
  assert.deepEqual(ranked(folder), ["A 11", "A 8"]);
});

Deno.test("the frozen save and ranking that name a run still know each other", async () => {
  const frozen = (kind) => join(ROOT, "tests", "fixtures", "formats", kind, "snake-with-run.json");
  using folder = scratch({ "data/rankings/snake.json": Deno.readFileSync(frozen("ranking-1")) });
  assert.match(await finish(folder, frozen("save-1")), /already ranked, with 8/);
  assert.deepEqual(ranked(folder), ["Zoë 8", "Ada 4"]);
});

Deno.test("each new game is a run of its own, even on the same seed", async () => {
  using folder = scratch();
  for (let games = 0; games < 2; games++) {
    await using cabinet = await play(folder, snake, "person");
    await cabinet.press("escape");
    await cabinet.choose("SAVE");
  }
  assert.equal(new Set(listSaves(folder.data, snake).map(({ saved }) => saved.run)).size, 2);
});

Deno.test("a score is on the disk before its name is asked for, and Esc keeps it", async () => {
  using folder = scratch();
  await using cabinet = await play(folder, cube, "person");
  await cabinet.skipTo(/GAME OVER/);
  assert.deepEqual(ranked(folder, cube), ["PLAYER 0"]);
  await cabinet.skipTo(/NAME/);
  await cabinet.press("escape");
  assert.deepEqual(ranked(folder, cube), ["PLAYER 0"]);
  assert.match(cabinet.text, /PLAYER takes place 1/);
  await cabinet.choose("RESTART");
  await cabinet.skipTo(/NAME/);
  await cabinet.press("ctrl-c");
  assert.deepEqual(ranked(folder, cube), ["PLAYER 0", "PLAYER 0"]);
});

function holdLock(folder) {
  const lock = Deno.openSync(folder.write("data/.lock", ""), { write: true });
  lock.lockSync(true);
  return lock;
}

Deno.test("a lock that stays held is waited for once, and play goes on", async () => {
  using folder = scratch();
  const lock = holdLock(folder);
  await using cabinet = await play(folder, battleships, "person", "person");
  await cabinet.press("enter", "enter");
  assert.match(cabinet.text, /Waiting for another program/);
  await cabinet.skip(2000);
  await until(() => /Not saved: another program holds/.test(cabinet.text), () => cabinet.text);
  await cabinet.press("escape");
  assert.match(cabinet.text, /PAUSED.*Not saved: another program holds/);
  lock.close();
  await cabinet.press("escape", "escape");
  assert.match(cabinet.text, /Saved\./);
});

Deno.test("Ctrl-C leaves while the lock is waited for", async () => {
  using folder = scratch();
  const lock = holdLock(folder);
  await using cabinet = await load(folder, saveOf(folder, "one", 1));
  await cabinet.choose("SAVE");
  assert.match(cabinet.text, /Waiting for another program/);
  await cabinet.press("ctrl-c");
  assert.ok(cabinet.ended);
  lock.close();
  await until(() => listSaves(folder.data, snake).length === 1, () => "the write to end");
});
