import assert from "node:assert/strict";
import { Contest } from "../../src/arena/contest.ts";
import { tableOf } from "../../src/arena/table.ts";
import { verdictLines } from "../../src/cli/reports/verdict.ts";
import { planOf, playedWith } from "../arena/simulation.ts";

/** The sentences after a contest in which the seat with the higher `merit` wins. */
function sentences(botCount, changes, merit) {
  const contest = new Contest(planOf(botCount, changes), [], { keepsGames: false });
  const { gameCount, gameAt } = contest.schedule;
  for (let index = 0; index < gameCount; index++) {
    const fixture = gameAt(index);
    const merits = fixture.bots.map((bot) => merit(bot, fixture.seed));
    if (contest.count(playedWith(fixture, merits)) === "stop") break;
  }
  return verdictLines(tableOf(contest.tally, gameCount));
}

Deno.test("of three bots, the rows and the verdict each say what they are about", () => {
  const twoEquals = (bot) => Number(bot < 2);
  assert.deepEqual(sentences(3, {}, twoEquals).slice(0, 3), [
    "Over all games, 2 bots are known to be above the average (0), and 1 below.",
    "Head to head, by only the 20 games between the best two:",
    "It is not known yet whether bot0 is better than bot1; play more --games.",
  ]);
  assert.match(sentences(3, { gauntlet: true }, twoEquals)[1], /first bot and its best rival/);
  assert.match(sentences(3, {}, () => 0)[0], /no bot is known to be above .* none below/);
  assert.match(sentences(2, {}, twoEquals)[0], /^It is not known/);
});

Deno.test("a short sweep gives no interval that ends at its own estimate", () => {
  const [sentence, detail] = sentences(2, { games: 4 }, (bot) => bot);
  assert.match(sentence, /not known/);
  assert.equal(detail, "  It lost every game between them, but they are too few to tell.");
});

Deno.test("--sprt says where an interval is widened or biased, and what it counts", () => {
  const mostlyFirst = (bot, seed) => Number(bot === Number(seed % 10 === 0));
  const last = (changes, merit = mostlyFirst) => sentences(2, changes, merit).at(-1);
  assert.match(last({ sprt: true, games: 40 }), /widened to reach 0/);
  assert.match(last({ sprt: true, games: 2000 }), /Stopping early biases/);
  assert.match(last({ sprt: true, games: 40 }, (bot, seed) => (bot + seed) % 2), /95%/);
  assert.match(last({ games: 40 }), /95%: \+\d+/);
  const alone = sentences(2, { sprt: true, seats: 1, games: 20 }, mostlyFirst);
  assert.equal(alone.at(-2), "  The test counts seeds: it won 18, drew 0 and lost 2.");
});
