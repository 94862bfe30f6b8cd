import assert from "node:assert/strict";
import { join } from "node:path";
import { writeNewFile } from "../../src/platform/atomic_write.ts";
import { mockServer } from "../bots/mock_server.ts";
import { botcade, ROOT, scratch, sleep } from "../support/program.ts";

const PATIENT = ["--seed", "1", "--move-ms", "20000", "--json"];
const SHORT_GAMES = ["--set", "steps=2", "--set", "ruleset=wrapped"];

const module = (move, top = "") =>
  `${top}\nexport default { game: "tictactoe", move: ({ board }) => ${move} };`;
const FIRST = module("board.indexOf(null)");
const LAST = module("board.lastIndexOf(null)");

/** A program in two files, of which its command names one. It notes each of its starts. */
const PROGRAM = `import { createInterface } from "node:readline";
  import { choose } from "./brain.js";
  Deno.writeTextFileSync("starts.txt", "x", { append: true });
  for await (const line of createInterface({ input: process.stdin })) {
    const { type, view } = JSON.parse(line);
    if (type !== "end") console.log(type === "move" ? choose(view.board) : "ready");
  }`;
const brain = (move) => `export const choose = (board) => ${move};`;
const program = (file) => `exec:'${Deno.execPath()}' run -qA --no-config ${file}`;
const row = (run, name) => run.json().at(-1).table.find(({ bot }) => bot === name);

Deno.test("a program's games are played again, unless it is said to be unchanged", async () => {
  using folder = scratch({ "bot.js": PROGRAM, "brain.js": brain("board.indexOf(null)") });
  const bots = [`mine=${program("bot.js")}`, "tictactoe/random"];
  const arena = (...flags) => botcade(folder, "arena", ...bots, ...PATIENT, ...flags);
  const resumed = (...flags) => arena("--results", "r.jsonl", "--games", "20", ...flags);
  const first = await resumed();
  folder.write("brain.js", brain("[1, 3, 5, 7, 0, 2, 6, 8, 4].find((at) => board[at] === null)"));
  const [second, truth] = [await resumed(), await arena("--games", "20")];
  assert.notDeepEqual(row(first, "mine"), row(truth, "mine"));
  assert.deepEqual(second.json(), truth.json());
  assert.match(second.err, /Playing the games of mine again.*--unchanged keeps them/);
  const table = [truth.json().at(-1)];
  assert.deepEqual((await botcade(folder, "report", "r.jsonl", "--json")).json(), table);
  assert.deepEqual((await resumed("--unchanged")).json(), table);
  // A shorter run of a third version must not be blended with the longer one before it.
  await arena("--results", "r.jsonl", "--games", "2");
  assert.equal((await resumed("--unchanged")).json().length, 18 + 1);
});

Deno.test("a program starts once for each seating of a contest", async () => {
  using folder = scratch({
    "bot.js": PROGRAM,
    "brain.js": brain("board.indexOf(null)"),
    "a.js": FIRST,
    "b.js": LAST,
  });
  const starts = async (...rivals) => {
    folder.write("starts.txt", "");
    await botcade(folder, "arena", program("bot.js"), ...rivals, "--jobs", "1", ...PATIENT);
    return folder.read("starts.txt").length;
  };
  // Among three entries or more it starts once more, to show that it can.
  assert.deepEqual([await starts("a.js"), await starts("a.js", "b.js")], [2, 5]);
});

Deno.test("whatever cannot start is refused, in the JSON and on the site", async () => {
  using folder = scratch({
    "class/ann/bot.js": FIRST,
    "class/ann/helper.js": "",
    "class/bob.js": LAST,
    "class/empty/notes.txt": "",
    "broken.js": "function oops(",
    "silent.js": "setInterval(() => {}, 1000);",
  });
  const flags = ["--games", "2", "--report", "site", ...PATIENT];
  const run = await botcade(folder, "arena", "class", `broken=${program("broken.js")}`, ...flags);
  const { table, refused } = run.json().at(-1);
  assert.deepEqual([run.code, table.length], [1, 2]);
  assert.deepEqual(refused.map(({ bot }) => bot), ["class/empty", "broken"]);
  assert.match(refused[1].reason, /exited with status 1/);
  assert.match(folder.read("site/index.html"), /class\/empty[^]*holds no bot[^]*broken/);
  const slow = await botcade(folder, "auto", "--bot", program("silent.js"), "--start-ms", "50");
  assert.match(slow.err, /\(load\).*did not answer "start" within 50 ms; --start-ms allows longer/);
  const pair = await botcade(folder, "arena", "class/ann", program("broken.js"), ...PATIENT);
  assert.deepEqual([pair.code, pair.out], [1, ""]);
  assert.match(pair.err, /broken.js cannot be loaded: exited with status 1/);
  const named = await botcade(folder, "arena", "class/ann", "class/bob.js", ...flags);
  assert.deepEqual(named.json()[0].bots, ["class/ann", "class/bob.js"]);
});

Deno.test("no entry of a folder imports another, and copies are pointed out", async () => {
  const bundled = (name) => Deno.readTextFileSync(join(ROOT, "bots", "tictactoe", name));
  using folder = scratch({
    "bots/ann.js": FIRST,
    "bots/twin.js": FIRST,
    "bots/bob/bot.js": LAST,
    "bots/bob/_brain.js": "",
    "bots/eve.js": 'export { default } from "./ann.js";',
    "bots/fay.js": module("board.indexOf(null)", 'import "./bob/_brain.js";'),
    "bots/gus/bot.js": 'export { default } from "../bob/bot.js";',
    "bots/hal.ts": bundled("perfect.ts"),
    "bots/_pick.ts": bundled("_pick.ts"),
  });
  const run = await botcade(folder, "arena", "bots", "--games", "2", ...PATIENT);
  const { refused, copies } = run.json().at(-1);
  assert.deepEqual(refused.map(({ bot }) => bot), ["bots/eve.js", "bots/fay.js", "bots/gus"]);
  assert.ok(refused.every(({ reason }) => /which is another entry's/.test(reason)));
  assert.deepEqual(copies, [["bots/ann.js", "bots/twin.js"], [
    "bots/hal.ts",
    "the bundled perfect",
  ]]);
});

Deno.test("the games of a server that is down stay unplayed, and a resume plays them", async () => {
  using folder = scratch();
  let [moves, downAfter] = [0, 9];
  await using server = mockServer(() =>
    Response.json({ move: "up" }, { status: ++moves > downAfter ? 503 : 200 })
  );
  const flags = ["--games", "10", "--results", "r.jsonl", "--start-ms", "1500", "--unchanged"];
  const arena = () =>
    botcade(folder, "arena", `web=${server.url}`, "random", ...flags, ...SHORT_GAMES, ...PATIENT);
  const down = await arena();
  const { partial, unplayed } = down.json().at(-1);
  const { games, losses, faults } = row(down, "web");
  assert.deepEqual([down.code, faults, games + unplayed[0].games], [1, 0, 10]);
  assert.deepEqual(partial, { played: games, planned: 10 });
  assert.match(unplayed[0].reason, /its server cannot be reached: its status is 503/);
  assert.ok(losses <= games && down.json().every(({ missed }) => missed === undefined));
  downAfter = Infinity;
  const up = await arena();
  assert.deepEqual([up.code, up.json().length, row(up, "web").games], [0, 10 - games + 1, 10]);
});

Deno.test("no more bots think at once than there are cores, and a server about one move", async () => {
  using folder = scratch();
  const [thinking, most] = [[0, 0, 0, 0], { all: 0, one: 0 }];
  const servers = thinking.map((_, bot) =>
    mockServer(async () => {
      most.one = Math.max(most.one, ++thinking[bot]);
      most.all = Math.max(most.all, thinking.reduce((sum, count) => sum + count));
      await sleep(2);
      thinking[bot]--;
      return Response.json({ move: "up" });
    })
  );
  const flags = ["--seats", "4", "--games", "8", "--jobs", "4", ...SHORT_GAMES, ...PATIENT];
  const run = await botcade(folder, "arena", ...servers.map(({ url }) => url), ...flags);
  await Promise.all(servers.map((server) => server[Symbol.asyncDispose]()));
  assert.deepEqual([run.code, most.one], [0, 1]);
  assert.ok(most.all <= navigator.hardwareConcurrency, `${most.all} at once`);
});

Deno.test("a contest that is too large, or has seats that its game lacks, runs no bot", async () => {
  const loud = module("0", 'throw new Error("it was loaded");');
  using folder = scratch(
    Object.fromEntries(Array.from({ length: 40 }, (_, bot) => [`class/${bot}.js`, loud])),
  );
  const seats = await botcade(folder, "arena", "class", "--seats", "3");
  assert.deepEqual([seats.code, seats.err], [2, "botcade: tictactoe is played by 2, not by 3\n"]);
  const large = await botcade(folder, "arena", "class", "--games", "2000", "--results", "r.jsonl");
  assert.match(large.err, /^botcade: 1,560,000 games need about \d+ MB.*--shard K\/2\n$/);
  assert.deepEqual([large.code, folder.list(".")], [2, ["class"]]);
  const long = await botcade(folder, "arena", "class", "--games", "2000", "--jobs", "1");
  assert.match(long.err, /^This contest has 1,560,000 games\..* at least 13 min.* and 18 days if/);
});

Deno.test("runs that share a folder of replays never take the same name", async () => {
  using folder = scratch();
  const writer = `import { writeNewFile } from "./src/platform/atomic_write.ts";
    for (let count = 0; count < 40; count++) writeNewFile(Deno.args[0], "game", "{}");`;
  const args = ["eval", writer, folder.path];
  await Promise.all(
    [1, 2, 3].map(() => new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output()),
  );
  assert.equal(writeNewFile(folder.path, "game", "{}"), join(folder.path, "game-121.json"));
});
