import assert from "node:assert/strict";
import { join } from "node:path";
import { playGame } from "botcade/engine";
import { LiveMatch } from "../../src/app/play/live_match.ts";
import { findBot } from "../../src/bots/catalog.ts";
import { NO_BOT_INSIDE } from "../../src/bots/naming_advice.ts";
import { expandSweep, parseLabel } from "../../src/bots/label.ts";
import { entryOf, expandEntries } from "../../src/bots/entries.ts";
import { findBots } from "../../src/bots/lineup.ts";
import { BotLoader, loadBot } from "../../src/bots/load.ts";
import { starterOf } from "../../src/bots/new/starters.ts";
import { UsageError } from "../../src/core/refusal.ts";
import { guessParams, readParams } from "../../src/engine/params.ts";
import { gameById, GAMES } from "../../src/games/all.ts";
import { circler } from "../support/bots.ts";
import { scratch } from "../support/program.ts";

const optionsIn = (folder) => ({ dataFolder: folder.data, moveMs: 20_000 });
const findIn = (folder, labels, game?) =>
  findBots(labels.map(entryOf), game, new BotLoader(optionsIn(folder)));

Deno.test("a label's parameters are told from a URL's query and a command's own", () => {
  const cases = [
    ["mine?food=5&word=a%2Cb", "mine", { food: "5", word: "a,b" }],
    ["exec:python3 bot.py?food=5", "exec:python3 bot.py", { food: "5" }],
    ["exec:bot 'why?a=b'", "exec:bot 'why?a=b'", {}],
    ["http://localhost:1/?a=1,2", "http://localhost:1/?a=1,2", {}],
  ];
  for (const [label, base, params] of cases) assert.deepEqual(parseLabel(label), { base, params });
  assert.throws(() => parseLabel("mine?food"), /NAME=VALUE, not "food"/);
  assert.throws(() => parseLabel("mine?a=1&a=2"), /sets a twice/);
  assert.throws(() => parseLabel("mine?a=1,2"), /names several bots/);
});

Deno.test("a sweep is every combination, up to a limit", () => {
  assert.deepEqual(expandSweep("m?a=1,2,1&b=x,y"), [
    "m?a=1&b=x",
    "m?a=1&b=y",
    "m?a=2&b=x",
    "m?a=2&b=y",
  ]);
  const values = [...Array(40).keys()].join();
  assert.throws(() => expandSweep(`m?a=${values}&b=${values}`), /more than 1000 bots/);
});

Deno.test("a parameter has the type of its default", () => {
  const types = { food: "number", fast: "boolean", mode: "string" };
  const typed = { food: "-1e2", fast: "true", mode: "7" };
  assert.deepEqual(readParams(types, typed), { food: -100, fast: true, mode: "7" });
  assert.deepEqual(guessParams({ ...typed, mode: "0x7" }), { food: -100, fast: true, mode: "0x7" });
  assert.throws(() => readParams(types, { food: "" }), /food must be a number/);
  assert.throws(() => readParams(types, { toString: "1" }), /try food, fast or mode/);
});

Deno.test("playGame passes parameters, and keeps to declared seats", async () => {
  const told = [];
  const start = (_view, context) => told.push(context);
  const bot = { game: "snake", params: { a: 1, b: 2 }, seats: [2], start, move: () => "up" };
  await playGame([bot, bot], { params: [null, { b: 5 }] });
  assert.deepEqual(told, [
    { params: { a: 1, b: 2 }, seat: 0, moveMs: 1000 },
    { params: { a: 1, b: 5 }, seat: 1, moveMs: 1000 },
  ]);
  await assert.rejects(playGame([bot]), /plays games of 2, not of 1/);
});

Deno.test("a folder gives its modules and projects, and never a command line", async () => {
  const names = "a.ts a_test.ts _b.ts c.py d/bot.js d/e.js _f/bot.ts g/h.ts i.rs notes.md".split(
    " ",
  );
  using folder = scratch(
    Object.fromEntries([...names, "exec:touch x.js"].map((name) => [name, ""])),
  );
  const { entries, refused } = expandEntries([`${folder.path}/`]);
  const labels = entries.map(({ label }) => label);
  assert.deepEqual(refused, [
    { name: `${folder.path}/g`, reason: `it ${NO_BOT_INSIDE}` },
    { name: `${folder.path}/i.rs`, reason: "such a file needs a folder with a bot.json" },
  ]);
  assert.deepEqual(expandEntries([`${folder.path}/d`]).entries, [
    { label: `${folder.path}/d`, alias: undefined },
  ]);
  assert.deepEqual(
    labels,
    ["a.ts", "c.py", "d", "exec:touch x.js"].map((name) => `${folder.path}/${name}`),
  );
  const files = await findIn(folder, labels, GAMES[0]);
  assert.deepEqual(files.map(({ name, command }) => [name, command]), [
    ["a", undefined],
    ["c", undefined],
    ["d", undefined],
    ["exec:touch x", undefined],
  ]);
  folder.write("empty/notes.txt", "");
  assert.throws(() => expandEntries([join(folder.path, "empty")]), /holds no bot's file/);
});

Deno.test("NAME=BOT names a bot, each of a sweep, and each of a folder", () => {
  using folder = scratch({ "ann.ts": "", "bob.ts": "" });
  const names = (...typed) =>
    expandEntries(typed).entries.map(({ alias, label }) => [alias, label]);
  assert.deepEqual(names("v2=exec:./bot --x=1", "é 1=http://a/?b=c", "exec:a=b", "m?a=1"), [
    ["v2", "exec:./bot --x=1"],
    ["é 1", "http://a/?b=c"],
    [undefined, "exec:a=b"],
    [undefined, "m?a=1"],
  ]);
  assert.deepEqual(names("v=m?a=1,2", "w=m?a=3").map(([alias]) => alias), ["v?a=1", "v?a=2", "w"]);
  assert.deepEqual(names(`c=${folder.path}`).map(([alias]) => alias), ["c/ann.ts", "c/bob.ts"]);
  assert.throws(() => names("a=greedy", "a=random"), /"a" names both greedy and random/);
  assert.throws(() => names("a="), /is not NAME=BOT/);
});

Deno.test("words that name no bot are answered with what was likely meant", () => {
  const names = "bots/zebra.py class/ann.ts class/eve/snake.ts compiled";
  using folder = scratch(Object.fromEntries(names.split(" ").map((name) => [name, ""])));
  const at = folder.path;
  const cases = [
    [`python3 ${at}/bots/zebra.py`, `so write "exec:python3 ${at}/bots/zebra.py"`],
    [`${at}/compiled`, `so write "exec:${at}/compiled"`],
    [`${at}/class/eve`, NO_BOT_INSIDE],
    [`${at}/class/ann`, `did you mean ${at}/class/ann.ts?`],
    [`${at}/clas`, `did you mean ${at}/class?`],
    ["xylophone", "see `bot list`"],
  ];
  for (const [typed, advice] of cases) {
    assert.throws(() => findBot(typed), ({ message }) => message.endsWith(advice), typed);
  }
});

Deno.test("short names, programs and servers take the game of the other bots", async () => {
  using folder = scratch({
    "broken.js": "throw 1;",
    "own.js": `export default { game: "battleships", move() {} };`,
  });
  const find = (labels, game?) => findIn(folder, labels, game);
  const own = ["broken.js", "own.js"].map((name) => join(folder.path, name));
  const [, , random, program] = await find([...own, "random", "exec:a 'b c'"]);
  assert.match(random.path, /battleships.random\.ts$/);
  assert.deepEqual([program.game.id, program.command], ["battleships", ["a", "b c"]]);
  assert.match((await find(["density"], gameById("battleships")))[0].path, /density\.ts$/);
  assert.equal((await find(["http://localhost:1"]))[0].game.id, "battlesnake");
  assert.match((await find(["greedy", "http://localhost:1"]))[0].path, /battlesnake.greedy\.ts$/);
});

Deno.test("an undeclared parameter is wrong usage, and a missing program is named", async () => {
  using folder = scratch({ "a.js": circler("", "params: { food: 1 },"), "plain.py": "" });
  const load = async (label) =>
    loadBot((await findIn(folder, [label], GAMES[0]))[0], optionsIn(folder));
  await assert.rejects(load(`${folder.path}/a.js?fod=2`), UsageError);
  await assert.rejects(
    load("exec:no-such-python bot.py"),
    /"no-such-python" was not found on the PATH/,
  );
  await assert.rejects(load(`exec:'${folder.path}/plain.py'`), /is not executable/);
  await assert.rejects(load("exec:"), /needs a command/);
  await assert.rejects(load("exec:a 'b"), /ends inside a quote/);
});

Deno.test("the arcade starts no program that the command line has not named", async () => {
  using folder = scratch();
  const game = gameById("tictactoe");
  const bot = `exec:touch '${folder.path}/started'`;
  const seats = [{ kind: "person", name: "A" }, { kind: "bot", name: "B", bot }];
  const namedBots = await findIn(folder, ["exec:true"], game);
  await assert.rejects(
    LiveMatch.start({ game, settings: game.options.initial, seats }, 0, {
      ...optionsIn(folder),
      namedBots,
    }),
    /a file cannot start a program/,
  );
  assert.deepEqual(folder.list("."), []);
});

Deno.test("every game has a Python starter", () => {
  for (const game of GAMES) assert.match(starterOf(game, "python"), /def move\([^]*def main\(/);
});

Deno.test("in a bots folder, a game's own folder is no entry and no mistake", () => {
  using folder = scratch({ "bots/ann.ts": "", "bots/cube/bob.ts": "" });
  const { entries, refused } = expandEntries([join(folder.path, "bots")]);
  assert.deepEqual([entries.map(({ label }) => label), refused], [
    [`${folder.path}/bots/ann.ts`],
    [],
  ]);
});

Deno.test("a folder enters a bot in any letter case, and names the cause of each near miss", () => {
  const entered = ["ANN.PY", "BOB.TS", "cy.cjs", "di.py"];
  const ignored = ["di.py.bak", "di.py~", "TEST_DI.PY", "notes.v2.txt", "weights.json"];
  const reasons = {
    "eve.zip": "it is an archive; unpack it",
    "fay/main.py": "it holds no bot.py; rename its main.py to that",
    "gus/Bot.py": "it holds no bot.py; rename its Bot.py to that",
    "hal/bot.JSON": "it holds no bot.json; rename its bot.JSON to that",
    "kim.py.txt": 'its name ends in ".txt"; rename it kim.py',
    "lee.ts (1)": 'its name ends in " (1)"; rename it lee.ts',
  };
  const names = [...entered, ...ignored, ...Object.keys(reasons)];
  using folder = scratch(Object.fromEntries(names.map((name) => [name, ""])));
  const { entries, refused } = expandEntries([folder.path]);
  assert.deepEqual(
    entries.map(({ label }) => label),
    entered.map((name) => `${folder.path}/${name}`),
  );
  assert.deepEqual(
    refused,
    Object.entries(reasons)
      .map(([name, reason]) => ({ name: `${folder.path}/${name.split("/")[0]}`, reason })),
  );
});
