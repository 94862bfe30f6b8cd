import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { findBot } from "../../src/bots/catalog.ts";
import { Random } from "../../src/core/random.ts";
import { Match } from "../../src/engine/match.ts";
import { botLabel } from "../../src/formats/names.ts";
import { GAMES } from "../../src/games/mod.ts";
import { draw, LOOKS, screenOf, tableOf } from "../support/screens.ts";

const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** Plays the game's `random` bot in every seat, and shows `onStep` each position. */
async function playAtRandom(game, seatCount, seed, onStep = (_state, _actions) => {}) {
  const { rules } = game;
  const bot = (await import(pathToFileURL(findBot(botLabel(game, "random")).path).href)).default;
  const seats = Array(seatCount).fill("bot");
  const state = rules.start(rules.parseOptions(game.options.initial), seed, seats);
  const players = seats.map((_, seat) => {
    const memory = bot.start?.(rules.view(state, seat));
    return { take: () => bot.move(rules.view(state, seat), memory) };
  });
  const [random, original] = [Random.fromSeed(seed, 9), Math.random];
  Math.random = () => random.fraction();
  try {
    const match = new Match(rules, state, players, (actions) => onStep(state, actions));
    while (match.advance()) assert.ok(rules.steps(state) < 100_000, "the game does not end");
    assert.equal(match.result.fault, undefined);
    onStep(state, null);
    return { result: match.result, state: rules.save(state) };
  } finally {
    Math.random = original;
  }
}

for (const game of GAMES) {
  const { rules } = game;
  const options = rules.parseOptions(game.options.initial);
  for (const seatCount of game.seatCounts) {
    const name = `${game.id} for ${seatCount}`;

    Deno.test(`${name} ends, and repeats by seed`, async () => {
      const games = [];
      for (const seed of [0, 0, 1, 2, 3]) games.push(await playAtRandom(game, seatCount, seed));
      assert.deepEqual(games[0], games[1]);
      assert.ok(new Set(games.map((played) => JSON.stringify(played))).size > 2);
      assert.equal(games[0].result.scores.length, seatCount);
    });

    Deno.test(`${name} goes on the same after a save and load at any step`, async () => {
      let copy = null;
      await playAtRandom(game, seatCount, 7, (state, actions) => {
        const saved = viaJson(rules.save(state));
        if (copy !== null) assert.deepEqual(viaJson(rules.save(copy)), saved);
        copy = rules.load(saved, options);
        const view = viaJson(rules.view(state, 0));
        assert.deepEqual(viaJson(rules.view(copy, 0)), view);
        if (rules.parseView) assert.deepEqual(rules.parseView(view), view);
        if (actions !== null) rules.step(copy, actions);
        else assert.ok(!rules.toAct(copy, 0));
      });
    });

    Deno.test(`${name} draws at 80x24 in every look`, async () => {
      const screen = screenOf(game);
      let shown = 0;
      await playAtRandom(game, seatCount, 3, (state, actions) => {
        if (actions !== null && rules.steps(state) < shown ** 2) return;
        const seat = shown++ % seatCount;
        const view = rules.view(state, seat);
        const table = tableOf(game, seatCount, { seat, outcome: rules.outcome(state) });
        for (const look of Object.values(LOOKS)) {
          const { width, height } = screen.needs?.(view, look) ?? { width: 80, height: 23 };
          assert.ok(width <= 80 && height <= 23);
          const text = draw(80, 23, (canvas) => screen.draw(canvas, view, table), look).rows().join(
            "",
          );
          assert.match(text, /\w/);
          assert.doesNotMatch(text, /undefined|NaN|null/);
        }
        if (actions === null) {
          assert.doesNotMatch(screen.summary(view, table).join(), /undefined|NaN/);
        }
      });
    });
  }
}
