import assert from "node:assert/strict";
import { Random } from "../../src/core/random.ts";
import { KeptGames } from "../../src/league/kept_games.ts";
import { unsettled } from "../../src/league/matchmaking.ts";
import { playedWith } from "../arena/simulation.ts";
import { coverage, enter, leagueOf, playOn, spread } from "./simulation.ts";

Deno.test("a league's intervals hold the truth, in duels, with draws and in fours", () => {
  const random = Random.fromSeed(0);
  for (const [seats, draws] of [[2, 0], [2, 0.5], [4, 0]]) {
    const shares = Array.from({ length: 30 }, (_, run) => {
      const elos = spread(random, 20, 800);
      return coverage(playOn(leagueOf(20, run << 20, seats), random, elos, 3000, draws), elos);
    });
    const share = shares.reduce((sum, share) => sum + share) / shares.length;
    assert.ok(share > 0.92, `${seats} seats, ${draws} drawn: ${share}`);
  }
});

Deno.test("a league rests when it is settled, and a new version wakes it", () => {
  const [random, elos] = [Random.fromSeed(0), [-2000, -100, 0, 5, 100]];
  const league = playOn(leagueOf(5), random, elos);
  assert.deepEqual(unsettled(league, league.current), []);
  assert.ok(league.versions[0].standing.games < 200, "a hopeless bot's place is soon known");
  const before = league.played;
  const second = enter(league, "bot1");
  playOn(league, random, [...elos, 400]);
  assert.equal(second.standing.games, league.played - before);
  assert.equal(second.version, 2);
  assert.ok(second.rating.low > league.versions[4].rating.high);
  assert.ok(Math.abs(league.current.reduce((sum, { rating }) => sum + rating.value, 0)) < 1e-6);
});

Deno.test("a version whose games are forgotten keeps its place on the scale", () => {
  const [random, elos] = [Random.fromSeed(0), [-200, 0, 0, 200]];
  const league = playOn(leagueOf(4), random, elos, 4000);
  const [first, second] = league.versions;
  for (let version = 0; version < 120; version++) {
    enter(league, "bot0");
    elos.push(200);
    playOn(league, random, elos, league.played + 200);
  }
  assert.equal(league.headToHead(0, 1), null);
  assert.ok(league.meetings.length <= 3 * 104);
  assert.ok(Math.abs(second.rating.value - first.rating.value - 200) < 50);
});

Deno.test("few games keep a replay, and among them are the worst and each kind of fault", async () => {
  const [random, league, kept] = [Random.fromSeed(0), leagueOf(2), new KeptGames([])];
  for (let seed = 0; seed < 5000; seed++) {
    const merits = seed === 3000 ? [-1, 0] : [random.below(1000), random.below(1000)];
    const game = playedWith({ seed, bots: [0, 1] }, merits);
    if (seed === 4000) game.result.fault = { seat: 1, kind: "memory", step: 1, message: "" };
    await kept.offer(game, () => Promise.resolve(`${seed}`));
  }
  kept.prune(league);
  const replays = kept.games.map(({ replay }) => replay);
  assert.ok(replays.length < 120 && replays.includes("3000") && replays.includes("4000"));
});
