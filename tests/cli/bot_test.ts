import assert from "node:assert/strict";
import { botLabel } from "../../src/formats/names.ts";
import { GAMES } from "../../src/games/all.ts";
import { circler, SMALL, TEN_STEPS } from "../support/bots.ts";
import { botcade, scratch } from "../support/program.ts";

for (const game of GAMES) {
  Deno.test(`a new ${game.id} bot is sound, plays at once, and its replay verifies`, async () => {
    using folder = scratch();
    const label = botLabel(game, "mine");
    assert.equal((await botcade(folder, "bot", "new", "mine", "--game", game.id)).code, 0);
    const check = await botcade(
      folder,
      "bot",
      "check",
      label,
      "--games",
      "1",
      "--json",
      "--move-ms",
      "20000",
    );
    const [played, { check: { typesOk, faults } }] = check.json();
    assert.deepEqual([check.code, typesOk, faults], [0, true, 0], check.err);
    const replay = await botcade(
      folder,
      "replay",
      "--verify",
      "--json",
      `data/replays/last-${game.id}.json`,
    );
    assert.deepEqual(replay.json(), [played]);
  });
}

Deno.test("bot new never overwrites, and bot list runs nothing", async () => {
  using folder = scratch({ "bots/mine.js": "throw new Error('ran');", "bots/_helper.ts": "" });
  const codes = [];
  for (const name of ["mine", "greedy", "../up", "_hidden"]) {
    codes.push((await botcade(folder, "bot", "new", name)).code);
  }
  assert.deepEqual([codes, folder.list("bots")], [[1, 1, 2, 2], ["_helper.ts", "mine.js"]]);
  const listed = (await botcade(folder, "bot", "list", "--json")).json().map(({ bot }) => bot);
  assert.ok(
    listed.includes("mine") && listed.includes("tictactoe/perfect") && !listed.includes("_helper"),
  );
});

Deno.test("bot check names a type error and a fault", async () => {
  const source = `import type { SnakeBot } from "botcade/snake";
export default { game: "snake", move: () => "upp" } satisfies SnakeBot;`;
  using folder = scratch({ "bad.ts": source });
  const { code, out, err } = await botcade(folder, "bot", "check", "bad.ts", "--games", "1");
  assert.equal(code, 1);
  assert.match(out, /types: wrong[^]*faults: 1 in 1 game\n/);
  assert.match(err, /bad\.ts:2:\d+[^]*faulted \(illegal\)/);
});

Deno.test("--record writes a replay a game, a fault's too, and a cut one fails --verify", async () => {
  using folder = scratch({
    "bad.js": `export default { game: "snake", move: ({ step }) => step < 2 ? "up" : step.x.y };`,
  });
  await botcade(
    folder,
    "auto",
    "--bot",
    "bad.js",
    "--games",
    "2",
    "--seed",
    "3",
    "--record",
    "out",
  );
  assert.deepEqual(folder.list("out"), ["snake-3-bad.json", "snake-4-bad.json"]);
  assert.match(
    (await botcade(folder, "replay", "--verify", "out/snake-3-bad.json")).out,
    /2 steps \(fault\)/,
  );
  folder.write("cut.json", folder.read("out/snake-3-bad.json").slice(0, -60));
  const { code, err } = await botcade(folder, "replay", "--verify", "cut.json");
  assert.equal(code, 1);
  assert.match(err, /cut off/);
});

Deno.test("bot new adds a project once, and leaves another's deno.json alone", async () => {
  using folder = scratch({ "theirs/deno.json": "{}", "ours/bots/mine_test.ts": "// kept" });
  const at = (name) => ({ ...folder, path: `${folder.path}/${name}` });
  assert.match((await botcade(at("theirs"), "bot", "new", "mine")).out, /add this to deno.json/);
  assert.deepEqual([folder.read("theirs/deno.json"), folder.list("theirs/bots")], ["{}", [
    "mine.ts",
  ]]);
  assert.match((await botcade(at("ours"), "bot", "new", "mine")).out, /Also wrote deno.json,/);
  assert.equal(folder.read("ours/bots/mine_test.ts"), "// kept");
});

Deno.test("bot check takes a folder, goes on after a broken bot, and keeps to declared seats", async () => {
  using folder = scratch({
    "class/broken.js": "throw 1;",
    "class/duel/bot.js": circler("view.rivals[0].head", "seats: [2],"),
  });
  const usual = ["--json", "--games", "2", "--move-ms", "20000", ...SMALL, ...TEN_STEPS];
  const { code, json } = await botcade(folder, "bot", "check", "class", ...usual);
  const [broken, first, second, { check }] = json();
  assert.deepEqual([code, broken.fault.kind, check.bot, check.faults], [
    1,
    "load",
    "class/duel",
    0,
  ]);
  assert.deepEqual([first.bots, second.bots], [["class/duel", "random"], ["random", "class/duel"]]);
  const [alone] = (await botcade(folder, "auto", "--bot", "class/duel", ...usual)).json();
  assert.deepEqual(alone.bots, ["class/duel", "random"]);
});

Deno.test("bot check tells once of a program that cannot start", async () => {
  using folder = scratch({ "broken.js": "Deno.exit(3);" });
  const bot = `exec:'${Deno.execPath()}' run broken.js`;
  const { code, out, err } = await botcade(folder, "bot", "check", bot);
  assert.deepEqual([code, err.match(/faulted \(load\)/g).length], [1, 1], err);
  assert.match(out, /faults: 1 in 1 game\n/);
});
