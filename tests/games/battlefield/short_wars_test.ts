import assert from "node:assert/strict";
import random from "../../../bots/battlefield/random.ts";
import { Playback } from "../../../src/engine/playback.ts";
import { QueuedPlayer } from "../../../src/engine/player.ts";
import { startMatch } from "../../../src/engine/start_match.ts";
import { END_WAR } from "../../../src/games/battlefield/rules/saved.ts";
import { isDecided } from "../../../src/games/battlefield/rules/standing.ts";
import { gameById } from "../../../src/games/all.ts";
import { loadGame } from "../../../src/library/mod.ts";
import { battlefield } from "../../support/games.ts";
import { knownWar, nearlyDecidedWar, newWar, playOn } from "./wars.ts";

const { rules } = battlefield;

const game = gameById("battlefield");
const settings = game.options.initial;

/** Three levels to none, with seat 1 to open the fourth. */
function decidedWar() {
  const { war, attack } = nearlyDecidedWar();
  rules.step(war, [attack, null]);
  return war;
}

/** Seat 1, held by `kind`, tries to end a decided war. */
function endBy(kind) {
  const players = [new QueuedPlayer(), new QueuedPlayer()];
  const seats = [{ kind: "person", name: "ANN" }, { kind, name: "BOB" }];
  const started = startMatch(
    { game, settings, seats, state: rules.save(decidedWar()) },
    0,
    players,
  );
  players[1].queue.push(END_WAR);
  started.match.advance();
  return started;
}

Deno.test("a skirmish is the first levels of the same war", () => {
  const { results } = playOn(newWar(4), [random, random]);
  for (const levels of [1, 2, 3, 4]) {
    const war = playOn(newWar(4, levels), [random, random]);
    assert.deepEqual(war.results, results.slice(0, levels));
    assert.deepEqual(rules.outcome(rules.load(rules.save(war), { levels })), rules.outcome(war));
  }
  for (const levels of ["0", "6", "two"]) {
    assert.throws(() => game.options.parse({ levels }), /1 to 5/);
  }
  assert.throws(() => rules.load(rules.save(decidedWar()), { levels: 3 }), /has only 3/);
});

Deno.test("a war is decided only when the levels left cannot even it", () => {
  const decided = (levels, ...winners) =>
    isDecided({ levels, results: winners.map((winner) => ({ winner })) });
  assert.ok(decided(5, 1, 1, 1) && decided(3, 0, 0) && decided(5, 0, null, null, 0));
  assert.ok(!decided(5, 0, 0) && !decided(4, 0, 0) && !decided(5, 0, 0, null) && !decided(1, 0));
  assert.match(rules.whyIllegal(rules.view(knownWar(), 0), END_WAR), /not decided/);
  const damaged = { ...rules.save(knownWar()), endedEarly: true };
  assert.throws(() => rules.load(damaged, { levels: 5 }), /not decided/);
});

Deno.test("a person ends a decided war, and its replay ends alike", () => {
  const { match, recording } = endBy("person");
  assert.deepEqual([match.result.winner, match.result.end], [0, "decided"]);
  const playback = new Playback(recording());
  playback.seek(Infinity);
  assert.deepEqual(playback.state.outcome, match.state.outcome);
  assert.equal(game.restore({ settings, state: match.state.save() }).outcome.end, "decided");
});

Deno.test("the level in play does not count once the war is ended", () => {
  const war = decidedWar();
  const scores = rules.scores(war);
  playOn(war, [random, random], 0, () => war.armies.every(({ points }) => points > 0));
  rules.step(war, [END_WAR, END_WAR]);
  assert.deepEqual(rules.scores(war), scores);
});

Deno.test("a bot cannot end a war, and is never offered it", () => {
  assert.equal(endBy("bot").match.result.fault?.kind, "illegal");
  const loaded = loadGame({ game: "battlefield", settings, state: rules.save(decidedWar()) });
  assert.throws(() => loaded.step([null, END_WAR]), /only a person/);
  assert.ok(loaded.legalActions(1).every(({ from, to }) => from && to));
});
