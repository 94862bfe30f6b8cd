import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { botcade, ROOT, scratch } from "../support/program.ts";

const PAGE = Deno.readTextFileSync(join(ROOT, "docs", "new_game.md"));
const FILES = Object.fromEntries(
  [...PAGE.matchAll(/```ts\n\/\/ (\S+)\n([^]*?)```/g)].map(([, name, code]) => [name, code]),
);
const PATIENT = ["--seed", "1", "--move-ms", "20000", "--json"];
const NIM = ["--game", "./nim.ts"];

Deno.test("the page's game and bot play a contest, with --trusted too, and get a site", async () => {
  using folder = scratch(FILES);
  const arena = ["arena", "careful", "random", "hard?simulations=50", ...NIM, "--games", "4"];
  const run = await botcade(folder, ...arena, ...PATIENT);
  assert.deepEqual([run.code, run.json().at(-1).table.at(-1).bot], [0, "random"]);
  assert.deepEqual((await botcade(folder, ...arena, ...PATIENT, "--trusted")).json(), run.json());
  const [{ replay }] = (await botcade(folder, ...arena, ...PATIENT, "--report", "site")).json();
  assert.match(folder.read("site/index.html"), /NIM/);
  assert.equal((await botcade(folder, "replay", replay, "--verify", ...NIM)).code, 0);
});

Deno.test("a new game and its new bot are sound", async () => {
  using folder = scratch();
  const game = ["--game", "four-2.ts"];
  assert.match(
    (await botcade(folder, "game", "new", "Four 2")).out,
    /Wrote four-2\.ts[^]*deno\.json/,
  );
  assert.match((await botcade(folder, "game", "check", "four-2.ts")).out, /four-2 is sound/);
  await botcade(folder, "bot", "new", "mine", ...game);
  const check = await botcade(folder, "bot", "check", "mine", ...game, ...PATIENT);
  assert.deepEqual([check.code, check.json().at(-1).check.typesOk], [0, true], check.err);
  assert.match((await botcade(folder, "game", "new", "four-2")).err, /exists already/);
  assert.match((await botcade(folder, "game", "new", "Snake")).err, /Botcade's own/);
});

Deno.test("only a command line or game add loads a game, and files say when it has changed", async () => {
  using folder = scratch(FILES);
  const outputs = ["--games", "2", "--results", "r.jsonl", "--record", "games", ...PATIENT];
  const arena = () => botcade(folder, "arena", "careful", "random", ...NIM, ...outputs);
  const [{ replay }] = (await arena()).json();
  const verify = () => botcade(folder, "replay", replay, "--verify");
  assert.match((await verify()).err, /there is no game called "nim".*--game/);
  assert.equal((await botcade(folder, "game", "add", "nim.ts")).code, 0);
  folder.write("nim.ts", FILES["nim.ts"].replace("-= actions", "-= 2 * actions"));
  assert.equal((await verify()).code, 0);
  const listed = (await botcade(folder, "game", "list", "--json")).json().at(-1);
  assert.deepEqual([listed.game, listed.title, listed.seats], ["nim", "NIM", [2]]);
  const changed = await botcade(folder, "replay", replay, "--verify", ...NIM);
  assert.match(changed.err, /the file of nim has changed since this game was played/);
  assert.match((await arena()).err, /the file of nim has changed since its games were played/);
  assert.equal((await botcade(folder, "game", "remove", "nim")).code, 0);
  assert.equal((await verify()).code, 1);
});

for (const flags of [[], ["--trusted"]]) {
  Deno.test(`a game that throws stops the run with its line, and blames no bot ${flags}`, async () => {
    const broken = FILES["nim.ts"].replace("state.turn = 1", "if (state.sticks < 9) null!.x; $&");
    using folder = scratch({ "nim.ts": broken });
    const outputs = ["--results", "r.jsonl", ...PATIENT, ...flags];
    const run = await botcade(folder, "arena", "random", "random", ...NIM, ...outputs);
    assert.deepEqual([run.code, run.out], [1, ""]);
    assert.match(run.err, /^botcade: nim\.ts:13: play threw TypeError/m);
    assert.equal(folder.read("r.jsonl").trim().split("\n").length, 1);
  });
}

Deno.test("a broken added game costs only itself, and a game is one file", async () => {
  using folder = scratch({
    "data/added_games/old.ts": "export default {",
    "data/config.json": '{ "nim": { "options": { "size": "4" } } }',
    "two.ts": `${FILES["nim.ts"]}import { x } from "./helper.ts";`,
  });
  const run = await botcade(folder, "auto", "--bot", "tictactoe/random", ...PATIENT);
  assert.equal(run.code, 0);
  assert.match(run.err, /^The added game old is left out: .*old\.ts:1: it cannot be loaded.*\n$/);
  const two = await botcade(folder, "game", "check", "two.ts");
  assert.match(two.err, /two\.ts:\d+: a game is one file/);
});

Deno.test("bot check passes the page's bot, and knows the types of its game's helpers", async () => {
  const wrong = FILES["bots/nim/careful.ts"].replace("state.sticks", "state.stiks");
  using folder = scratch({ ...FILES, "bots/nim/wrong.ts": wrong });
  const check = (bot) =>
    botcade(folder, "bot", "check", bot, ...NIM, "--games", "1", "--move-ms", "20000");
  const sound = await check("careful");
  assert.deepEqual([sound.code, sound.out.split("\n")[0], sound.err], [0, "types: ok", ""]);
  const { code, err } = await check("wrong");
  assert.deepEqual([code, err.match(/^TS\d+/gm)], [1, ["TS2551"]]);
  assert.match(err, /'stiks' does not exist[^]*at bots.nim.wrong\.ts:5/);
});

Deno.test("a game in plain JavaScript gives its helpers' types too", async () => {
  const bare = FILES["nim.ts"].replace(/^import.*/, "").replace("]!", "]")
    .replace("defineGame({", "{").replace(/\}\);\n$/, "};\n");
  using folder = scratch({ ...FILES, "nim.js": bare });
  const flags = ["--game", "nim.js", "--games", "1", "--move-ms", "20000"];
  const { out, err } = await botcade(folder, "bot", "check", "careful", ...flags);
  assert.match(out, /^types: ok/, err);
});

Deno.test("deno check finds the helpers of a user's game by the deno.json of bot new", async () => {
  using folder = scratch({ "nim.ts": FILES["nim.ts"] });
  await botcade(folder, "bot", "new", "mine", ...NIM);
  const starter = folder.read("bots/nim/mine.ts");
  const looking = starter.replace(/return .*/, "return tryMove(view, 1).state.stiks;");
  folder.write("bots/nim/mine.ts", `import { tryMove } from "botcade/nim";\n${looking}`);
  const options = { args: ["check", "bots/nim/mine.ts"], cwd: folder.path, env: { NO_COLOR: "1" } };
  const { stderr } = await new Deno.Command(Deno.execPath(), options).output();
  const report = new TextDecoder().decode(stderr);
  assert.deepEqual(report.match(/^TS\d+/gm), ["TS2551"], report);
});

Deno.test("a game plays whatever its ending's case or its encoding, or is refused by its line", async () => {
  using folder = scratch({
    "NIM.TS": FILES["nim.ts"],
    "wide.ts": Buffer.from(`\ufeff${FILES["nim.ts"]}`, "utf16le"),
    "waits.ts": `await 1;\n${FILES["nim.ts"]}`,
  });
  const auto = (game) => botcade(folder, "auto", "--game", game, "--bot", "random", ...PATIENT);
  for (const game of ["NIM.TS", "wide.ts"]) {
    const { code, err, json } = await auto(game);
    assert.deepEqual([code, json()[0].end], [0, "last stick"], err);
  }
  assert.match((await auto("waits.ts")).err, /waits\.ts:1: a game cannot use await outside/);
  const added = await botcade(folder, "game", "add", "waits.ts");
  assert.match(added.err, /waits\.ts:1: a game cannot use await outside/);
  assert.equal(added.code, 1);
});
