import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { formatLeague } from "../../src/formats/league.ts";
import { readLeague } from "../../src/store/league.ts";
import { botcade, ROOT, RUN_MAIN, scratch, until } from "../support/program.ts";
import { Window, windowTest } from "../support/window.ts";

const takes = (cell) =>
  `import { pick } from "./_pick.ts";\nexport default { game: "tictactoe", move: (view) => pick(view, ${cell}) };`;
const CLASS = {
  "class/_pick.ts": `import { freeCells } from "botcade/tictactoe";
export const pick = ({ board }, at) => freeCells(board).at(at);`,
  "class/ann.ts": takes(0),
  "class/=Zoë, 李.ts": takes(-1),
};
const LEAGUE = "league class tictactoe/random --out term --move-ms 20000 --json".split(" ");
const rowsOf = ({ table }) => table.map(({ bot, version }) => `${bot}@${version}`).sort();

Deno.test("a league keeps versions, goes on where it stopped, and lends them to other commands", async () => {
  using folder = scratch({ ...CLASS, "class/notes/plan.md": "" });
  const play = async (...flags) => {
    const run = await botcade(folder, ...LEAGUE, "--games", "40", ...flags);
    return { ...run, games: run.json().slice(0, -1), last: run.json().at(-1) };
  };
  const first = await play("--csv", "grades.csv");
  assert.equal(first.games.length, 40);
  assert.deepEqual(rowsOf(first.last), ["=Zoë, 李@1", "ann@1", "tictactoe/random@1"]);
  assert.deepEqual([first.code, first.last.refused.map(({ bot }) => bot)], [1, ["notes"]]);
  assert.equal(first.err.match(/^notes is refused: it holds no bot\.ts/gm)?.length, 1, first.err);
  assert.match(
    folder.read("grades.csv"),
    /^\ufeffplace,bot,version,.*\r\n[^]*\d,"'=Zoë, 李",1,[^]*\r\n,"notes",/,
  );
  assert.match(folder.read("term/site/index.html"), /ann/);

  folder.write("class/ann.ts", takes("view.step % 2 - 1"));
  folder.write("class/=Zoë, 李.ts", `\n\nthrow new Error("late");${takes(0)}`);
  const second = await play();
  assert.deepEqual(rowsOf(second.last), ["=Zoë, 李@1", "ann@2", "tictactoe/random@1"]);
  assert.match(second.last.refused[0].reason, /late at class\/=Zoë, 李.ts:3/);
  assert.ok(
    second.games.some(({ bots }) => bots.includes("=Zoë, 李")),
    "its last good version plays on",
  );
  const { played, versions } = readLeague(join(folder.path, "term"));
  assert.deepEqual([played, versions.length], [80, 4]);
  assert.deepEqual(folder.list("term/versions"), ["=Zoë, 李@1", "ann@1", "ann@2"]);

  Deno.removeSync(join(folder.path, "class"), { recursive: true });
  const duel = await botcade(
    folder,
    ..."arena ann@1 ann@2 --league term --games 2 --json".split(" "),
  );
  assert.deepEqual(duel.json()[0].bots, ["ann@1", "ann@2"], duel.err);
});

Deno.test("a league refuses other rules, a folder that is not its own, and a missing one", async () => {
  using folder = scratch({ ...CLASS, "mine/replays/best.json": "{}" });
  await botcade(folder, ...LEAGUE, "--games", "2");
  for (
    const [args, message] of [
      [[...LEAGUE, "--bank-ms", "5"], /played with --bank-ms 0, not 5; repeat its flags/],
      [["league", "class", "--out", "mine"], /mine: it has replays but no league.json/],
      [["league", "clas", "--out", "other"], /there is no folder "clas"/],
    ]
  ) assert.match((await botcade(folder, ...args)).err, message);
  assert.deepEqual(folder.list("mine/replays"), ["best.json"]);
});

Deno.test("a missing folder of entries is wrong usage, and the message says what to do", async () => {
  using folder = scratch({ "spring/class/ann.ts": "" });
  for (
    const [typed, advice] of [
      ["class", "make it with `mkdir class`, and save the bots in it"],
      ["year 9", "make it with `mkdir 'year 9'`"],
      ["spring/clas", 'did you mean "spring/class"? If not, make it with `mkdir spring/clas`'],
      ["spring/class/ann.ts", "it is a file, so give the folder that holds the bots"],
    ]
  ) {
    const { code, err } = await botcade(folder, "league", typed, "greedy", "--out", "term");
    assert.ok(err.startsWith(`botcade: there is no folder "${typed}"; ${advice}`), err);
    assert.deepEqual([code, folder.list(".")], [2, ["spring"]]);
  }
});

Deno.test("a league says which options the config gave it, and which yardsticks it left out", async () => {
  using folder = scratch({
    "class/_notes.txt": "",
    "marks/up.js": 'export default { game: "snake", move: () => "up" };',
    "marks/old.rs": "",
    "data/config.json": '{ "snake": { "options": { "dualSize": "9x9" } } }',
  });
  const { err } = await botcade(folder, ..."league class marks --out term --games 2".split(" "));
  assert.match(err, /marks\/old.rs is refused: such a file needs a folder/);
  assert.match(err, /Playing with dualSize=9x9 from config.json/);
});

Deno.test("a running league takes in an entry, serves its site, and survives a kill", async () => {
  using folder = scratch(CLASS);
  const child = new Deno.Command(Deno.execPath(), {
    args: [...RUN_MAIN, ...LEAGUE, "--port", "0", "--jobs", "1"],
    cwd: folder.path,
    env: { BOTCADE_SAVES: folder.data },
    stdout: "null",
    stderr: "piped",
  }).spawn();
  let said = "";
  const listening = (async () => {
    for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) said += text;
  })();
  const saved = () => readLeague(join(folder.path, "term"));
  try {
    await until(() => said.includes("ann@1 is entered"), () => said);
    assert.match((await botcade(folder, ...LEAGUE)).err, /another league is running in it/);
    folder.write("class/late.ts", takes("0 * 1"));
    await until(
      () => saved().versions.some(({ name, rating }) => name === "late" && rating),
      () => said,
    );
    const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(said);
    const pages = await Promise.all(
      ["/", "/../league.json", "/%2e%2e%2fleague.json"].map((path) => fetch(address + path)),
    );
    assert.deepEqual(pages.map(({ status }) => status), [200, 404, 404]);
    assert.match((await Promise.all(pages.map((page) => page.text())))[0], /ann/);
  } finally {
    child.kill("SIGKILL");
    await Promise.all([child.status, listening]);
  }
  const { played } = saved();
  const { json } = await botcade(folder, ...LEAGUE, "--games", "2");
  assert.deepEqual([saved().played, json().at(-1).table.length], [played + 2, 4]);
});

Deno.test("a version 1 league opens whole, and plays on", async () => {
  const frozen = join(ROOT, "tests", "fixtures", "formats", "league-1");
  const text = Deno.readTextFileSync(join(frozen, "league.json"));
  const { format: _, version: __, ...fields } = JSON.parse(text);
  assert.deepEqual(JSON.parse(formatLeague(readLeague(frozen))), {
    format: "botcade-league",
    version: 1,
    ...fields,
  });
  using folder = scratch(CLASS);
  cpSync(frozen, join(folder.path, "term"), { recursive: true });
  const { json, err } = await botcade(folder, ...LEAGUE, "--games", "2");
  assert.deepEqual(rowsOf(json().at(-1)), ["=Zoë, 李@1", "ann@2", "tictactoe/random@1"], err);
  assert.equal(readLeague(join(folder.path, "term")).played, fields.played + 2);
});

windowTest("the table that is left after Ctrl-C is followed by the refusals", async () => {
  using folder = scratch({ ...CLASS, "class/kim.zip": "" });
  await using term = new Window(folder, ["league", "class", "--out", "term", "--jobs", "1"]);
  await term.see("LEAGUE");
  term.type("\x03");
  assert.equal(await term.exited(), 0);
  await term.see("games in all");
  await term.see("kim.zip is refused: it is an archive");
});
