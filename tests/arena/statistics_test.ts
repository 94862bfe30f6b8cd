import assert from "node:assert/strict";
import { Contest } from "../../src/arena/contest.ts";
import { Histogram } from "../../src/arena/histogram.ts";
import { eloLead, meanInterval } from "../../src/arena/intervals.ts";
import { Sample } from "../../src/arena/sample.ts";
import { logLikelihoodRatio } from "../../src/arena/sprt.ts";
import { tableOf } from "../../src/arena/table.ts";
import { Random } from "../../src/core/random.ts";
import { planOf, playedWith, shareOfLeads, simulate } from "./simulation.ts";

function leadOf(counts) {
  const scores = new Sample();
  counts.forEach((count, bin) => Array.from({ length: count }, () => scores.add(bin / 4)));
  return eloLead(scores);
}

// The first three rows are from fastchess's tests. It uses 1.96, so Student's t is a little wider.
Deno.test("Elo and the likelihood ratio match published numbers", () => {
  for (
    const [counts, elo, margin] of [
      [[34, 54, 63, 64, 75], "55.58", 27.65],
      [[332, 433, 498, 333, 334], "-8.64", 10.33],
    ]
  ) {
    const { value, low, high } = leadOf(counts);
    const ratio = (high - low) / 2 / margin;
    assert.equal(value.toFixed(2), elo);
    assert.ok(ratio > 1 && ratio < 1.007, `${ratio}`);
  }
  assert.equal(logLikelihoodRatio([223, 9863, 21279, 10037, 246], 0.5, 2.5).toFixed(2), "-3.07");
  assert.equal(logLikelihoodRatio([0, 0, 0, 0, 3], 0, 20).toFixed(3), "0.168");
});

Deno.test("a sweep or zero variance gives a bound, never infinity or no interval", () => {
  const cases = [[0, 0, 0, 0, 50], [50], [0, 0, 50], [0, 0, 0, 0, 1], [0, 0, 0, 1, 49]];
  for (const counts of cases) {
    const { value, low, high } = leadOf(counts);
    assert.ok(Number.isFinite(low + high) && low < high, `${counts}`);
    assert.ok(low <= value && value <= high, `${counts}`);
  }
  assert.equal(Math.round(leadOf([0, 0, 0, 0, 50]).low), 484);
});

Deno.test("ten pairs call equal bots different 5% of the time, and fewer pairs no more often", () => {
  const random = Random.fromSeed(1);
  const shareAt = (games, runs) => shareOfLeads(runs, () => simulate(random, [0, 0], { games }));
  const share = shareAt(20, 4000);
  assert.ok(share > 0.04 && share < 0.06, `${share}`);
  for (const games of [2, 4, 8, 12]) assert.ok(shareAt(games, 500) < 0.06, `${games}`);
});

Deno.test("the sequential test finds a lead, and seldom finds one between equals", () => {
  const random = Random.fromSeed(2);
  const run = (elo) => simulate(random, [elo, 0], { sprt: true, games: 20_000 });
  for (let match = 0; match < 5; match++) {
    assert.deepEqual([run(80).verdict, run(-80).verdict], ["better", "worse"]);
  }
  assert.ok(shareOfLeads(20, () => run(0)) <= 0.1);
});

Deno.test("an interval that excludes 0 never stands beside an unknown verdict", () => {
  const random = Random.fromSeed(3);
  let unknown = 0;
  for (let match = 0; match < 400; match++) {
    const changes = { games: 2 + 2 * random.below(15), sprt: match % 2 === 0 };
    const { verdict, lead, rows } = simulate(random, [200, 0], changes);
    if (verdict !== "unknown") continue;
    unknown++;
    for (const { low, high } of [lead, ...rows.map(({ rating }) => rating)]) {
      assert.ok(low <= 0 && high >= 0, JSON.stringify(changes));
    }
  }
  assert.ok(unknown > 100 && unknown < 400, `${unknown}`);
});

Deno.test("the intervals of several bots hold their true ratings about 95% of the time", () => {
  const [random, truth] = [Random.fromSeed(3), [100, 0, -100]];
  const held = Array.from({ length: 50 }, () => simulate(random, truth, { games: 100 }).rows).flat()
    .filter(({ standing: { bot }, rating: { low, high } }) =>
      low < truth[bot] && truth[bot] < high
    );
  assert.ok(held.length > 0.9 * 150 && held.length < 150, `${held.length}`);
});

Deno.test("after five seeds, a rating of one of three equal bots seldom excludes 0", () => {
  const random = Random.fromSeed(4);
  const wrong = Array.from({ length: 150 }, () => simulate(random, [0, 0, 0], { games: 10 }).rows)
    .flat().filter(({ rating: { low, high } }) => low > 1e-6 || high < -1e-6);
  assert.ok(wrong.length < 0.075 * 450, `${wrong.length}`);
});

Deno.test("games of three count every two seats by rank, and a sweep stays finite", () => {
  const contest = new Contest(planOf(4, { seats: 3, games: 18 }), [], { keepsGames: false });
  const { gameCount, gameAt } = contest.schedule;
  for (let index = 0; index < gameCount; index++) {
    contest.count(playedWith(gameAt(index), gameAt(index).bots));
  }
  const { rows, compared, verdict } = tableOf(contest.tally, gameCount);
  assert.deepEqual(
    rows.map(({ standing: { bot, games, wins } }) => [bot, games, wins]),
    [[3, 54, 54], [2, 54, 18], [1, 54, 0], [0, 54, 0]],
  );
  assert.ok(rows.every(({ rating: { low, high } }) => Number.isFinite(low + high) && low < high));
  assert.deepEqual([compared, verdict], [[3, 2], "better"]);
});

Deno.test("a sample and a histogram sum up a stream", () => {
  const [sample, histogram] = [new Sample(), new Histogram(3)];
  for (const value of [2, 4, 4, 4, 5, 5, 7, 9]) {
    [sample, histogram].forEach((tally) => tally.add(value));
  }
  assert.deepEqual(Object.values(meanInterval(sample)).map((value) => value.toFixed(2)), [
    "5.00",
    "3.21",
    "6.79",
  ]);
  assert.deepEqual(histogram.bars.map(Object.values), [[0, 3, 1], [4, 7, 6], [8, 11, 1]]);
});

Deno.test("in a large field, the best and the worst are not drawn towards the middle", () => {
  const elos = Array.from({ length: 61 }, (_, bot) => 20 * (bot - 30));
  const { rows } = simulate(Random.fromSeed(1), elos, { games: 10 }, 0);
  const isHeld = ({ standing: { bot }, rating }) =>
    rating.low < elos[bot] && elos[bot] < rating.high;
  assert.ok(rows.filter(isHeld).length >= 57);
});

Deno.test("a test between two hypotheses errs about one time in twenty at each", () => {
  const random = Random.fromSeed(2);
  const passes = (elo) =>
    Array.from(
      { length: 200 },
      () => simulate(random, [elo, 0], { games: 20_000, sprt: true, sprtElo: [-60, 0] }),
    )
      .filter(({ hasPassed }) => hasPassed).length;
  assert.ok(passes(-60) <= 16 && passes(0) >= 184);
});

Deno.test("a gauntlet in fours is tested against the rest, on whole rounds", () => {
  const random = Random.fromSeed(3);
  for (const [lead, verdict] of [[0.15, "better"], [0, "level"]]) {
    const plan = planOf(5, {
      seats: 4,
      games: 20_000,
      gauntlet: true,
      sprt: true,
      sprtElo: [0, 30],
    });
    const contest = new Contest(plan, [], { keepsGames: false });
    for (let index = 0; !contest.tally.isDecided; index++) {
      const fixture = contest.schedule.gameAt(index);
      contest.count(
        playedWith(fixture, fixture.bots.map((bot) => random.fraction() + (bot === 0 ? lead : 0))),
      );
    }
    const table = tableOf(contest.tally, contest.schedule.gameCount);
    assert.deepEqual([table.verdict, table.played % 16], [verdict, 0]);
  }
});
