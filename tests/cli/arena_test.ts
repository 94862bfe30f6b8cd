import assert from "node:assert/strict";
import { circler, SMALL } from "../support/bots.ts";
import { botcade, RUN_MAIN, scratch } from "../support/program.ts";

const arena = (folder, ...args) =>
  botcade(folder, "arena", "--seed", "5", "--move-ms", "20000", ...args);

Deno.test("the same seed gives the same table at one job and at two", async () => {
  using folder = scratch();
  const run = (jobs) =>
    arena(folder, "greedy", "random", "cycle", "--games", "6", "--json", "--jobs", jobs, ...SMALL);
  const [one, two] = [await run("1"), await run("2")];
  assert.equal(one.out, two.out);
  const { table } = one.json().at(-1);
  assert.equal(one.json().length, 19);
  assert.deepEqual(Object.keys(table[0]), [
    "bot",
    "games",
    "faults",
    "wins",
    "draws",
    "losses",
    "elo",
    "low",
    "high",
  ]);
  assert.ok(
    Math.abs(table[0].elo + table[1].elo + table[2].elo) < 0.1 && table[0].elo >= table[1].elo,
  );
});

Deno.test("a crashing bot spoils no other pairing", async () => {
  using folder = scratch({ "crash.js": circler("Deno.exit(3)") });
  const flags = ["--games", "2", "--json", ...SMALL];
  const spoiled = await arena(folder, "crash.js", "greedy", "random", ...flags);
  const clean = await arena(folder, "greedy", "random", ...flags);
  assert.deepEqual(spoiled.json().slice(4, 6), clean.json().slice(0, 2));
  const { bot, faults, losses } = spoiled.json().at(-1).table.at(-1);
  assert.deepEqual([spoiled.code, bot, faults, losses], [1, "crash.js", 4, 4]);
});

Deno.test("winner and loser get end, and no process sees a seed twice", async () => {
  const counter =
    `let games = 0; export default { game: "tictactoe", move: (view) => view.board.indexOf(null),
    end({ seat, winner }) { console.log("game", ++games, seat === winner ? "won" : "lost"); } };`;
  using folder = scratch({ "a.js": counter, "b.js": counter, "c.js": counter });
  const { err } = await arena(folder, "a.js", "b.js", "c.js", "--games", "2", "--jobs", "1");
  assert.deepEqual(
    [/game 1 won/g, /game 1 lost/g, /game 2/g].map((line) => err.match(line)?.length),
    [6, 6, undefined],
  );
});

Deno.test("--sprt stops once the better bot is known, and says so in a sentence", async () => {
  using folder = scratch();
  const { out } = await arena(folder, "tictactoe/random", "tictactoe/perfect", "--sprt");
  assert.match(out, /^tictactoe: \d{2,3} games in all, from seed 5/);
  assert.match(out, /tictactoe\/random is worse than tictactoe\/perfect\./);
  assert.match(out, /tictactoe\/perfect +\+\d+ +\+\d+ to \+\d+ +[·━]*●/);
});

Deno.test("alone, fewer steps break a tie", async () => {
  using folder = scratch();
  const run = await arena(
    folder,
    "battleships/random",
    "battleships/density",
    "--solo",
    "--games",
    "11",
    "--json",
  );
  const { table: [best, other], verdict } = run.json().at(-1);
  assert.deepEqual([best.bot, best.mean, other.mean, verdict.is], [
    "battleships/density",
    15,
    15,
    "worse",
  ]);
  assert.ok(best.meanSteps < other.meanSteps);
});

Deno.test("an arena that cannot be held says why", async () => {
  using folder = scratch();
  const cases = [
    [["greedy"], /two bots or more/],
    [["greedy", "random", "--games", "3"], /must be even/],
    [["greedy", "random", "cycle", "--sprt"], /exactly two/],
    [["greedy", "tictactoe/random"], /plays snake, but .* plays tictactoe/],
    [["tictactoe/medium", "tictactoe/random", "--solo"], /cannot be played alone/],
  ];
  for (const [args, message] of cases) {
    const { code, err } = await arena(folder, ...args);
    assert.equal(code, 2);
    assert.match(err, message);
  }
});

Deno.test("many games alone end with a summary, and the command that shows the worst", async () => {
  using folder = scratch();
  const { out } = await botcade(
    folder,
    "auto",
    "--bot",
    "greedy",
    "--games",
    "30",
    "--seed",
    "0",
    "--set",
    "size=8x8",
  );
  assert.match(out, /mean score +[\d.]+ \(95%: [\d.]+ to [\d.]+\)[^]*ended by +\w+ \d+[^]*█/);
  const [, worst, command] = /The worst was (.*)\n.*deno task (.*)/.exec(out);
  assert.equal((await botcade(folder, ...command.split(" "))).out.trim(), worst);
});

Deno.test({
  name: "running out of file handles ends the run, and is no bot's fault",
  ignore: Deno.build.os === "windows",
  async fn() {
    using folder = scratch();
    const arena = "arena greedy random --jobs 32 --games 32 --json".split(" ");
    const { code, stdout, stderr } = await new Deno.Command("sh", {
      args: ["-c", 'ulimit -n 48 && exec "$@"', "sh", Deno.execPath(), ...RUN_MAIN, ...arena],
      env: { BOTCADE_SAVES: folder.data },
    }).output();
    const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
    assert.deepEqual([code, out], [1, ""]);
    assert.match(err, /^botcade: there are too few file handles.*\n$/);
  },
});
