import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { Contest } from "../../src/arena/contest.ts";
import { playInOrder } from "../../src/arena/lanes.ts";
import { sleep } from "../support/program.ts";
import { planOf } from "./simulation.ts";

/** The games that a run of `plan` would play, as `SEED:BOTS`. */
function gamesOf(plan, shard?) {
  const contest = new Contest(plan, [], { shard, keepsGames: false });
  const { gameCount, gameAt } = contest.schedule;
  const games = [...Array(gameCount).keys()].filter((index) => contest.isWanted(index))
    .map(gameAt).map(({ seed, bots }) => `${seed}:${bots.join("")}`);
  assert.equal(games.length, contest.wantedCount);
  return games;
}

Deno.test("each round plays one seed, from every seat", () => {
  const list = (bots, changes) => gamesOf(planOf(bots, { seed: 7, ...changes })).join(" ");
  assert.equal(
    list(3, { games: 4 }),
    "7:01 7:10 7:02 7:20 7:12 7:21 8:01 8:10 8:02 8:20 8:12 8:21",
  );
  assert.equal(list(3, { games: 2, gauntlet: true }), "7:01 7:10 7:02 7:20");
  assert.equal(list(3, { games: 3, seats: 3 }), "7:012 7:120 7:201");
  assert.equal(list(2, { games: 2, seats: 1 }), "7:0 7:1 8:0 8:1");
});

Deno.test("wherever a contest stops, no bot is more than three pairs ahead of another", () => {
  for (const botCount of [4, 7, 24, 25]) {
    const { schedule } = new Contest(planOf(botCount, { games: 4 }), [], { keepsGames: false });
    const counts = new Array(botCount).fill(0);
    for (let index = 0; index < schedule.gameCount; index++) {
      for (const bot of schedule.gameAt(index).bots) counts[bot]++;
      assert.ok(Math.max(...counts) - Math.min(...counts) <= 6, `${botCount} bots: ${counts}`);
    }
  }
});

Deno.test("shards share out all the games, and a late entry moves none", () => {
  for (const [parts, seats] of [[1, 2], [3, 2], [50, 2], [4, 1], [5, 3]]) {
    const plan = (bots) => planOf(bots, { games: 12, seed: 11, seats });
    const shards = (bots) =>
      Array.from({ length: parts }, (_, index) => gamesOf(plan(bots), { part: index + 1, parts }));
    assert.deepEqual(shards(4).flat().sort(), gamesOf(plan(4)).sort());
    assert.deepEqual(
      shards(5).map((games) => games.filter((game) => !/:.*4/.test(game)).sort()),
      shards(4).map((games) => games.sort()),
    );
  }
});

Deno.test("an interruption reports every game that has been played", async () => {
  const [reported, interruption] = [[], new AbortController()];
  async function* play(batch) {
    if (batch[0] === 2) interruption.abort();
    yield* batch;
  }
  await playInOrder({
    ...{ gameCount: 18, roundSize: 6, jobs: 1, inBatches: true, isWanted: () => true },
    interruption: interruption.signal,
    openLane: () => ({ play, [Symbol.dispose]() {} }),
    report: (index) => void reported.push(index),
  });
  assert.deepEqual(reported, [0, 1, 6, 7, 12, 13]);
});

Deno.test("games are reported in order, and none after a stop", async () => {
  const [played, reported] = [[], []];
  async function* play(batch) {
    for (const index of batch) {
      await sleep(index % 3 ? 0 : 5);
      played.push(index);
      yield index;
    }
  }
  await playInOrder({
    gameCount: 50,
    roundSize: 2,
    jobs: 3,
    inBatches: true,
    openLane: () => ({ play, [Symbol.dispose]() {} }),
    isWanted: (index) => index !== 4,
    report: (_, result) => reported.push(result) === 7 ? "stop" : undefined,
  });
  assert.deepEqual(reported, [0, 1, 2, 3, undefined, 5, 6]);
  assert.ok(!played.includes(4) && played.length < 30);
});

Deno.test("a schedule that has ended leaves no listener on its signal", async () => {
  const { signal } = new AbortController();
  const openLane = () => ({ play: (batch) => ReadableStream.from(batch), [Symbol.dispose]() {} });
  const work = { gameCount: 2, roundSize: 1, jobs: 1, openLane, isWanted: () => true, report() {} };
  await playInOrder({ ...work, interruption: signal });
  assert.deepEqual(getEventListeners(signal, "abort"), []);
});
