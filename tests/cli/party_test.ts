import assert from "node:assert/strict";
import { mockServer } from "../bots/mock_server.ts";
import { auto, circler, TEN_STEPS } from "../support/bots.ts";
import { botcade, scratch } from "../support/program.ts";

const versus = (...bots: string[]) => bots.flatMap((bot) => ["--vs", bot]);
const PATIENT = ["--move-ms", "20000", "--seed", "0", "--jobs", "1"];

Deno.test("in a party every fault is reported, and ranks its seat last", async () => {
  using folder = scratch({
    "early.js": circler("if (view.step === 1) throw new Error('first')"),
    "late.js": circler("if (view.step === 3) return 'upp'"),
  });
  const rivals = versus("late.js", "greedy", "early.js");
  const run = await auto(folder, "greedy", ...rivals, ...TEN_STEPS);
  const [{ bots, steps, ranks, fault, faults }] = run.json();
  assert.deepEqual([run.code, bots.length, steps, ranks[1], ranks[3]], [1, 4, 10, 2, 3]);
  assert.deepEqual(faults.map(({ seat, kind }) => [seat, kind]), [[3, "error"], [1, "illegal"]]);
  assert.deepEqual(fault, faults[0]);
  assert.match(run.err, /early\.js \(seat 3\) faulted[^]*late\.js \(seat 1\) faulted/);
  assert.ok(run.err.includes(`--bot greedy ${rivals.join(" ")} `), run.err);
  const replay = await botcade(folder, "replay", "--json", "data/replays/last-snake.json");
  assert.deepEqual(replay.json(), run.json());
});

Deno.test("a party's summary has a row a seat, the best first", async () => {
  using folder = scratch({ "bad.js": circler("throw 1") });
  const rivals = versus("greedy", "greedy");
  const flags = ["--games", "2", ...PATIENT, ...TEN_STEPS];
  const { out } = await botcade(folder, "auto", "--bot", "bad.js", ...rivals, ...flags);
  assert.match(out, /^seed 0: .*, places 3 [12] [12], scores 0 : \d+ : \d+, in 10 steps/);
  assert.match(out, /A party of 3: 2 games from seed 0/);
  assert.match(out, /SEAT.*\n(.* greedy .*\n){2} +0 +bad\.js +3\.00 +0-0-2 +0\.00 +2 /);
});

Deno.test("bots that cannot load are all listed, and rank below the others", async () => {
  using folder = scratch({ "bad.js": "throw 1" });
  const run = await auto(folder, "greedy", ...versus("bad.js", "bad.js"));
  const [{ winner, ranks, faults }] = run.json();
  assert.deepEqual([run.code, winner, ranks], [1, 0, [0, 1, 1]]);
  assert.deepEqual(faults.map(({ seat, kind }) => [seat, kind]), [[1, "load"], [2, "load"]]);
});

Deno.test("more bots than seats is wrong usage", async () => {
  using folder = scratch();
  for (const [bot, count, most] of [["greedy", 8, 7], ["tictactoe/random", 2, 1]]) {
    const { code, err } = await auto(folder, bot, ...versus(...Array(count).fill(bot)));
    assert.equal(code, 2);
    assert.match(err, new RegExp(`give at most ${most} --vs`));
  }
});

Deno.test("bot check plays alone, in a duel, and in one party of four", async () => {
  using folder = scratch();
  const run = await botcade(folder, "bot", "check", "greedy", "--json", ...PATIENT, ...TEN_STEPS);
  const seatings = run.json().slice(0, -1).map(({ bots }) => [bots.length, bots.indexOf("greedy")]);
  assert.deepEqual([run.code, seatings], [0, [[1, 0], [1, 0], [2, 0], [4, 2]]]);
});

for (const [status, code, missed] of [[200, 0, undefined], [500, 1, 5]]) {
  Deno.test(`bot check exits with ${code} for a server whose moves get ${status}`, async () => {
    using folder = scratch();
    await using server = mockServer(() => Response.json({ move: "up" }, { status }));
    const flags = [
      "--games",
      "1",
      "--json",
      ...PATIENT,
      "--set",
      "ruleset=wrapped",
      "--set",
      "steps=5",
    ];
    const run = await botcade(folder, "bot", "check", server.url, ...flags);
    assert.deepEqual([run.code, run.json().at(-1).check.missed], [code, missed]);
  });
}
