import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { Contest } from "../../src/arena/contest.ts";
import { recordOf, withDistinctIds } from "../../src/arena/known_games.ts";
import { mergePlans } from "../../src/arena/merge_plans.ts";
import { summarise } from "../../src/arena/summarise.ts";
import { tableOf } from "../../src/arena/table.ts";
import { tableJson } from "../../src/cli/reports/rating_table.ts";
import { Random } from "../../src/core/random.ts";
import { whyIncomparable } from "../../src/formats/conditions.ts";
import { readResults, ResultsFile } from "../../src/store/results.ts";
import { ROOT, scratch } from "../support/program.ts";
import { planOf, playedWith } from "./simulation.ts";

const FROZEN = join(ROOT, "tests", "fixtures", "formats", "results-1", "tictactoe.jsonl");

const tableIn = ({ tally, schedule }) => tableOf(tally, schedule.gameCount);

/** Holds a contest whose games follow from their seeds and bots alone, as `arena --results` does. */
async function hold(path, plan, shard?) {
  using file = new ResultsFile(path);
  const contest = new Contest(plan, file.results.games, { shard, keepsGames: false });
  file.begin(plan);
  let playedCount = 0;
  for (let index = 0; index < contest.schedule.gameCount; index++) {
    let played = contest.known(index);
    if (contest.isWanted(index)) {
      const fixture = contest.schedule.gameAt(index);
      const luck = (bot, seat) => Random.fromSeed(fixture.seed, 10 * bot + seat).below(3);
      await file.add(recordOf(plan, played = playedWith(fixture, fixture.bots.map(luck))));
      playedCount++;
    }
    if (contest.count(played) === "stop") break;
  }
  return { playedCount, table: tableJson(tableIn(contest)) };
}

function merge(...paths) {
  const all = paths.map(readResults);
  const games = all.flatMap(({ games }) => games);
  return Contest.merged(mergePlans(all.map(({ plan }) => plan)), games, true);
}

Deno.test("a file that is cut at any byte resumes to the file and table of an unbroken run", async () => {
  using folder = scratch();
  const plan = planOf(2, { games: 4 });
  plan.entrants[0].name = "Zoë 李";
  const { table } = await hold(join(folder.path, "whole"), plan);
  const text = folder.read("whole");
  const lineEnds = [...text.matchAll(/\n/g)].flatMap(({ index }) => [index - 1, index, index + 1]);
  const random = Random.fromSeed(1);
  const anywhere = Array.from({ length: 25 }, () => random.below(text.length));
  for (const length of [0, 1, 12, ...lineEnds, ...anywhere]) {
    const resumed = await hold(folder.write("cut", text.slice(0, length)), plan);
    assert.deepEqual([resumed.table, folder.read("cut")], [table, text], `${length}`);
  }
});

Deno.test("three shards merge to the unbroken table, in any order and with one twice", async () => {
  for (const changes of [{}, { seats: 1 }, { seats: 3, games: 21 }, { gauntlet: true }]) {
    using folder = scratch();
    const [plan, path] = [planOf(4, changes), (name) => join(folder.path, `${name}`)];
    const { table } = await hold(path("whole"), plan);
    for (const part of [1, 2, 3]) await hold(path(part), plan, { part, parts: 3 });
    for (const parts of [[1, 2, 3], [3, 1, 2, 1]]) {
      assert.deepEqual(tableJson(tableIn(merge(...parts.map(path)))), table);
    }
    const { played, planned } = tableIn(merge(path(1), path(3)));
    assert.ok(played > 0 && played < planned);
  }
});

Deno.test("a late, changed or renamed entry plays only the games that are missing", async () => {
  using folder = scratch();
  const path = join(folder.path, "results");
  const plan = planOf(4);
  const counts = [(await hold(path, planOf(3))).playedCount, (await hold(path, plan)).playedCount];
  plan.entrants[1].id = "f".repeat(16);
  counts.push((await hold(path, plan)).playedCount);
  plan.entrants[2].name = "renamed";
  counts.push((await hold(path, plan)).playedCount);
  const longer = await hold(path, { ...plan, games: 22 });
  assert.deepEqual([...counts, longer.playedCount], [60, 60, 60, 0, 12]);
  assert.deepEqual(tableJson(tableIn(merge(path))), longer.table);
});

Deno.test("a late copy of an entry does not take over its games", () => {
  const id = "a".repeat(16);
  assert.deepEqual(
    withDistinctIds([{ name: "late", id }, { name: "old", id }], [{ name: "old", id }]),
    [{ name: "late", id: `${id}-2` }, { name: "old", id }],
  );
});

Deno.test("a file that does not go with the run is refused, and left as it is", async () => {
  using folder = scratch();
  const plan = planOf(2, { games: 4 });
  await hold(join(folder.path, "good"), plan);
  const good = folder.read("good");
  const cases = [
    [good, { game: "battlesnake" }, /games of snake, not of battlesnake/],
    [good, { settings: { ...plan.settings, dualSize: "9x9" } }, /dualSize=80x40, not 9x9/],
    [good, { moveMs: 5 }, /--move-ms 1000, not 5/],
    [good.replace('"version":1', '"version":2'), {}, /newer Botcade/],
    [good.replace('"steps":10', '"steps":'), {}, /line 2: it is not JSON/],
    [good.replace(/"ranks":\[\d,/, '"ranks":['), {}, /line 2: result.ranks is missing or wrong/],
    ["my notes", {}, /not a Botcade results file/],
    ['{\n"format": "botcade-replay", "version": 1\n}', {}, /it is a replay file/],
  ];
  for (const [text, changes, message] of cases) {
    await assert.rejects(hold(folder.write("other", text), { ...plan, ...changes }), message);
    assert.equal(folder.read("other"), text);
  }
});

Deno.test("a game whose bot was killed is held back, in case the run is killed next", async () => {
  using folder = scratch();
  const [path, plan] = [join(folder.path, "results"), planOf(2)];
  const played = playedWith({ seed: 0, bots: [0, 1], group: 0 }, [1, 0]);
  played.result.fault = { seat: 1, kind: "exit", step: 10, message: "was ended by SIGTERM" };
  using file = new ResultsFile(path);
  file.begin(plan);
  const adding = file.add(recordOf(plan, played));
  assert.equal(readResults(path).games.length, 0);
  await adding;
  assert.equal(readResults(path).games.length, 1);
});

Deno.test("two runs cannot share a file", async () => {
  using folder = scratch();
  const [path, plan] = [join(folder.path, "results"), planOf(2)];
  using early = new ResultsFile(path);
  await hold(path, plan);
  assert.throws(() => early.begin(plan), /another run/);
  using running = new ResultsFile(path);
  running.begin(plan);
  await assert.rejects(hold(path, plan), /another run/);
});

Deno.test("a file that an editor has saved with other line ends or encoding still resumes", async () => {
  using folder = scratch();
  const { table } = await hold(join(folder.path, "plain"), planOf(2));
  await hold(join(folder.path, "short"), planOf(2, { games: 4 }));
  const text = folder.read("short");
  const copies = [`\ufeff${text.replaceAll("\n", "\r\n")}`, text.replaceAll("\n", "\r")];
  for (const copy of [...copies, Buffer.from(`\ufeff${text}`, "utf16le")]) {
    const path = folder.write("saved", copy);
    assert.deepEqual(await hold(path, planOf(2)), { playedCount: 16, table });
    assert.deepEqual(await hold(path, planOf(2)), { playedCount: 0, table });
  }
});

Deno.test("a version 1 results file opens whole", () => {
  const contest = merge(FROZEN);
  const summary = summarise(contest, tableIn(contest), [], () => true);
  assert.deepEqual(
    summary.entrants.map(({ name, wins, losses, faults }) => [name, wins, losses, faults]),
    [
      ["class/ann.js", 8, 4, 0],
      ["class/cy", 8, 4, 0],
      ["class/zoë.js", 8, 4, 0],
      ["class/dee.js", 0, 12, 12],
    ],
  );
  assert.deepEqual(summary.refused.map(({ name }) => name), ["class/bob.js"]);
  assert.deepEqual(summary.crossTable[3][0], { wins: 0, draws: 0, losses: 4 });
  const { result, replay } = summary.games[summary.entrants[3].worstGames[0]];
  assert.equal(result.fault.message, "That cell is taken.");
  assert.ok(replay.startsWith(join(FROZEN, "..", "site", "replays")));
});

Deno.test("an option that a file lacks counts as having its initial value", () => {
  const plan = planOf(2);
  const { dualSize: _, ...settings } = plan.settings;
  const older = { ...plan, settings };
  assert.equal(whyIncomparable(older, plan), null);
  assert.equal(
    whyIncomparable(older, { ...plan, settings: { ...settings, dualSize: "9x9" } }),
    "its games were played with dualSize=80x40, not 9x9",
  );
});
