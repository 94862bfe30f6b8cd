import assert from "node:assert/strict";
import { join } from "node:path";
import { checkFlags, seatsIn } from "../../src/cli/commands/arena_usage.ts";
import { gameById } from "../../src/games/all.ts";
import { readReplay } from "../../src/store/replays.ts";
import { botcade, RUN_MAIN, scratch } from "../support/program.ts";

const FLAGS = ["--seed", "5", "--move-ms", "20000", "--json", "--jobs", "1"];

const entry = (move, head = "") =>
  `${head}\nexport default { game: "tictactoe", name: "Winner", move: ({ board }) => ${move} };`;
const FIRST = entry("board.indexOf(null)");
const LAST = entry("board.lastIndexOf(null)");

Deno.test("a class: broken entries are listed, the rest play, and each game has its file", async () => {
  using folder = scratch({
    "class/ann.js": FIRST,
    "class/bob.js": "export default {",
    "class/cy/bot.js": LAST,
    "class/dee/bot.js": 'export { default } from "../cy/bot.js";',
    "class/eve.js": 'export default { game: "snake", move: () => "up" };',
    "class/_helper.js": "",
  });
  const outputs = ["--results", "class.jsonl", "--report", "site"];
  const run = await botcade(folder, "arena", "class", "--games", "2", ...outputs, ...FLAGS);
  const [first, second, last] = run.json();
  assert.equal(run.code, 1);
  assert.match(run.err, /bob.js is refused: SyntaxError.* at class\/bob.js:1/);
  assert.match(
    run.err,
    /dee is refused: it imports class\/cy\/bot.js, which is outside its folder/,
  );
  assert.match(run.err, /eve.js is refused: it plays snake, not tictactoe/);
  assert.deepEqual([last.table.length, last.refused.length], [2, 3]);
  for (const { replay, bots } of [first, second]) {
    assert.deepEqual(readReplay(join(folder.path, replay)).seats.map(({ name }) => name), bots);
  }
  assert.match(folder.read("site/index.html"), /class\/cy/);
  assert.deepEqual((await botcade(folder, "report", "class.jsonl", "--json")).json(), [last]);
});

Deno.test("the seats are those that most entries play, and flags that clash are refused", () => {
  const seats = (flags, declared = [null, null, null, null]) => {
    checkFlags(declared.length, flags);
    return seatsIn(gameById("snake"), declared.length, declared, flags);
  };
  assert.deepEqual(
    [seats({}), seats({ seats: 3 }), seats({}, [[1], [1], [2]]), seats({}, [[4], [4], null, null])],
    [2, 3, 1, 4],
  );
  const shard = { part: 1, parts: 2 };
  assert.throws(() => seats({ shard }), /--shard needs --seed/);
  assert.throws(
    () => seats({ shard, seed: 0, sprt: true }, [null, null]),
    /cannot go with --shard/,
  );
  assert.throws(() => seats({ seats: 5 }), /games of 5 need 5 bots/);
  assert.throws(() => seats({ seats: 3, games: 10 }), /a multiple of 3.*try 12/);
  assert.throws(() => seats({ solo: true, gauntlet: true }), /never meet/);
});

/** Starts an arena, calls `act` once it has printed a game, and returns all its lines. */
async function during(folder, args, act) {
  const child = new Deno.Command(Deno.execPath(), {
    args: [...RUN_MAIN, "arena", ...args, ...FLAGS],
    cwd: folder.path,
    env: { BOTCADE_SAVES: folder.data },
    stdout: "piped",
    stderr: "null",
  }).spawn();
  let out = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    if (out === "") act(child);
    out += text;
  }
  await child.status;
  return out.trim().split("\n").map((line) => JSON.parse(line));
}

Deno.test("saving a bot or its helper during a run changes nothing", async () => {
  using folder = scratch({
    "a.js": entry("pick(board)", 'import { pick } from "./_pick.js";'),
    "_pick.js": "export const pick = (board) => board.indexOf(null);",
    "b.js": LAST,
  });
  const lines = await during(folder, ["a.js", "b.js", "--games", "4"], () => {
    folder.write("_pick.js", "export const pick = () => 99;");
    folder.write("b.js", "export default {");
  });
  assert.deepEqual(lines.at(-1).table.map(({ games, faults }) => [games, faults]), [[4, 0], [
    4,
    0,
  ]]);
});

Deno.test({
  name: "Ctrl-C gives a partial table, and a killed run resumes to the unbroken one",
  ignore: Deno.build.os === "windows",
  async fn() {
    using folder = scratch();
    // Unread output holds the run back, so it cannot end before the signal.
    const contest = ["tictactoe/random", "tictactoe/medium", "--trusted", "--games", "1200"];
    const resumable = [...contest, "--results", "r.jsonl"];
    const { partial } = (await during(folder, resumable, (child) => child.kill("SIGINT"))).at(-1);
    assert.ok(partial.played < 1200 && partial.planned === 1200);
    await during(folder, resumable, (child) => child.kill("SIGKILL"));
    const resumed = (await botcade(folder, "arena", ...resumable, ...FLAGS.slice(2))).json();
    const unbroken = (await botcade(folder, "arena", ...contest, ...FLAGS)).json();
    assert.ok(resumed.length > 1 && resumed.length < unbroken.length);
    assert.deepEqual(resumed.at(-1), unbroken.at(-1));
  },
});
