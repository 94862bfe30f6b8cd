import assert from "node:assert/strict";
import { eloLead, scoreOf } from "../../src/arena/elo.ts";
import { rateAll } from "../../src/arena/ratings.ts";
import { Histogram, Sample } from "../../src/arena/sample.ts";
import { playInOrder } from "../../src/arena/schedule.ts";
import { logLikelihoodRatio, Sprt } from "../../src/arena/sprt.ts";
import { roundRobin } from "../../src/arena/tournament.ts";
import { Random } from "../../src/core/random.ts";
import { sleep } from "../support/program.ts";

/** The bin of one pair of games for a bot that leads by `elo`, with a third of the games drawn. */
function simulatePair(random, elo) {
  const game = () => {
    const draw = random.fraction();
    return draw < 1 / 3 ? 1 : draw < 1 / 3 + scoreOf(elo) - 1 / 6 ? 2 : 0;
  };
  return game() + game();
}

// The first three rows are from fastchess's tests.
Deno.test("Elo and the likelihood ratio match published numbers", () => {
  const show = (counts) => {
    const { value, low, high } = eloLead(counts);
    return `${value.toFixed(2)} ± ${((high - low) / 2).toFixed(2)}`;
  };
  assert.equal(show([34, 54, 63, 64, 75]), "55.58 ± 27.65");
  assert.equal(show([332, 433, 498, 333, 334]), "-8.64 ± 10.33");
  assert.equal(logLikelihoodRatio([223, 9863, 21279, 10037, 246], 0.5, 2.5).toFixed(2), "-3.07");
  assert.equal(logLikelihoodRatio([0, 0, 0, 0, 3], 0, 20).toFixed(3), "0.168");
});

Deno.test("a sweep or zero variance gives a bound, never infinity or no interval", () => {
  for (
    const counts of [[0, 0, 0, 0, 50], [50, 0, 0, 0, 0], [0, 0, 50, 0, 0], [0, 0, 0, 0, 1], [
      0,
      0,
      0,
      1,
      49,
    ]]
  ) {
    const { value, low, high } = eloLead(counts);
    assert.ok(
      Number.isFinite(low + high) && low < high && low <= value && value <= high,
      `${counts}`,
    );
  }
  assert.equal(Math.round(eloLead([0, 0, 0, 0, 50]).low), 484);
});

Deno.test("between equal bots the 95% interval holds 0 about 95% of the time", () => {
  const random = Random.fromSeed(1);
  let held = 0;
  for (let match = 0; match < 4000; match++) {
    const counts = [0, 0, 0, 0, 0];
    for (let pair = 0; pair < 50; pair++) counts[simulatePair(random, 0)]++;
    const { low, high } = eloLead(counts);
    if (low <= 0 && high >= 0) held++;
  }
  assert.ok(held > 0.93 * 4000 && held < 0.965 * 4000, `${held}`);
});

Deno.test("the sequential test finds a lead, and seldom finds one between equals", () => {
  const random = Random.fromSeed(2);
  const verdicts = (elo, matches) =>
    Object.groupBy(
      Array.from({ length: matches }, () => {
        const [sprt, counts] = [new Sprt(), [0, 0, 0, 0, 0]];
        while (sprt.verdict === "unknown") {
          for (let pair = 0; pair < 20; pair++) counts[simulatePair(random, elo)]++;
          sprt.update(counts);
        }
        return sprt.verdict;
      }),
      (verdict) => verdict,
    );
  assert.deepEqual([Object.keys(verdicts(60, 20)), Object.keys(verdicts(-60, 20))], [["better"], [
    "worse",
  ]]);
  assert.ok(verdicts(0, 60).level.length >= 50);
});

Deno.test("the intervals of several bots hold their true ratings about 95% of the time", () => {
  const [random, truth] = [Random.fromSeed(3), [100, 0, -100]];
  const pairingsOf = (bins) => [[0, 1], [0, 2], [1, 2]].map((bots) => ({ bots, bins: bins(bots) }));
  const simulate = ([a, b]) =>
    Array.from({ length: 50 }, () => simulatePair(random, truth[a] - truth[b]));
  const held = Array.from({ length: 100 }, () => rateAll(3, pairingsOf(simulate)))
    .flatMap((ratings) =>
      ratings.filter(({ low, high }, bot) => low < truth[bot] && truth[bot] < high)
    );
  assert.ok(held.length > 0.9 * 300 && held.length < 0.99 * 300, `${held.length}`);
  const swept = rateAll(3, pairingsOf(() => [4, 4, 4]));
  assert.ok(swept.every(({ low, high }) => Number.isFinite(low + high) && low < high));
});

Deno.test("each pairing plays each seed from both seats", () => {
  const { gameCount, fixtureAt } = roundRobin(3, 4, 10);
  const fixtures = Array.from({ length: gameCount }, (_, index) => fixtureAt(index));
  assert.equal(
    fixtures.map(({ seed, bots }) => `${seed}:${bots.join("")}`).join(" "),
    "10:01 10:10 11:01 11:10 10:02 10:20 11:02 11:20 10:12 10:21 11:12 11:21",
  );
});

Deno.test("games are reported in order, and none after a stop", async () => {
  const reported = [];
  const lane = () => ({
    play: (index) => sleep(index % 3 ? 0 : 9).then(() => index),
    [Symbol.dispose]() {},
  });
  await playInOrder(50, 3, lane, (index) => reported.push(index) === 7 ? "stop" : undefined);
  assert.deepEqual(reported, [0, 1, 2, 3, 4, 5, 6]);
});

Deno.test("a sample and a histogram sum up a stream", () => {
  const [sample, histogram] = [new Sample(), new Histogram(3)];
  for (const value of [2, 4, 4, 4, 5, 5, 7, 9]) {
    [sample, histogram].forEach((tally) => tally.add(value));
  }
  assert.deepEqual(Object.values(sample.estimate).map((value) => value.toFixed(2)), [
    "5.00",
    "3.52",
    "6.48",
  ]);
  assert.deepEqual(histogram.bars.map(Object.values), [[0, 3, 1], [4, 7, 6], [8, 11, 1]]);
});
