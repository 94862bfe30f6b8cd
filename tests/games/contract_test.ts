/** What holds for every game, whatever its rules. */

import assert from "node:assert/strict";
import { Playback } from "../../src/engine/playback.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { GAMES } from "../../src/games/all.ts";
import { viaJson } from "../support/damage.ts";
import { randomPlayer, seatCountsOf } from "../support/players.ts";
import { draw, frameInputOf, LOOKS, NAMES, screenOf } from "../support/screens.ts";

/** Plays the game's `random` bot in every seat. `onStep` sees the state after each step. */
function playAtRandom(game, seatCount, seed, onStep = (_state, _actions, _events) => {}) {
  const seats = NAMES.slice(0, seatCount).map((name) => ({ kind: "bot", name }));
  const small = seatCount > 1 && "dualSize" in game.options.initial ? { dualSize: "24x16" } : {};
  const setup = { game, settings: { ...game.options.initial, ...small }, seats };
  const player = randomPlayer(game, seed);
  const { match, recording } = startMatch(setup, seed, seats.map(() => player));
  match.observe({ onStep: (actions, events) => onStep(match.state, actions, events) });
  while (match.advance()) assert.ok(match.state.steps < 100_000, "the game does not end");
  assert.equal(match.result.fault, undefined);
  return { result: match.result, saved: match.state.save(), recording };
}

/** Calls `check` at the first steps, then at ever fewer, and at the last. */
function nowAndThen(check) {
  let calls = 0;
  return (state) => {
    if (state.outcome !== null || state.steps >= calls ** 2) check(state, calls++);
  };
}

const viewsOf = (state) => state.scores.map((_, seat) => state.view(seat));

for (const game of GAMES) {
  for (const seatCount of seatCountsOf(game)) {
    const name = `${game.id} for ${seatCount}`;

    Deno.test(`${name} ends with a rank for each seat, and repeats by seed`, () => {
      const games = [0, 0, 1, 2, 3].map((seed) => playAtRandom(game, seatCount, seed));
      const texts = games.map((played) => JSON.stringify(played));
      assert.equal(texts[0], texts[1]);
      assert.ok(new Set(texts).size > 2);
      for (const { result: { scores, ranks, winner } } of games) {
        assert.deepEqual([scores.length, ranks.length], [seatCount, seatCount]);
        const first = ranks.flatMap((rank, seat) => rank === 0 ? [seat] : []);
        assert.equal(winner, seatCount > 1 && first.length === 1 ? first[0] : null);
      }
    });

    Deno.test(`${name} goes on the same after a save and load at any step`, () => {
      let copy = null;
      playAtRandom(game, seatCount, 7, (state, actions, events) => {
        const saved = viaJson(state.save());
        if (copy !== null) {
          assert.deepEqual(copy.step(actions), events);
          assert.deepEqual(viaJson(copy.save()), saved);
        }
        copy = game.restore({ settings: state.settings, state: saved });
        assert.deepEqual([copy.view(0), copy.toAct], [state.view(0), state.toAct]);
      });
    });

    Deno.test(`${name} gives views and events that are JSON data and never change`, () => {
      const kept = [];
      playAtRandom(game, seatCount, 5, (state, _actions, events) => {
        const data = [viewsOf(state), events];
        if (state.steps < 60 || events.length > 0) kept.push([data, JSON.stringify(data)]);
      });
      for (const [data, text] of kept) assert.deepEqual(data, JSON.parse(text));
    });

    Deno.test(`${name} accepts each legal action, in a clone that goes on apart`, () => {
      const check = nowAndThen((state) => {
        const before = state.save();
        const firsts = state.scores.map((_, seat) => state.legalActions(seat)[0] ?? null);
        for (const [seat, first] of firsts.entries()) {
          assert.equal(state.legalActions(seat).length > 0, state.toAct.includes(seat));
          for (const action of state.legalActions(seat)) state.checkAction(seat, action);
          if (!state.toAct.includes(seat)) continue;
          for (const action of [first, state.legalActions(seat).at(-1)]) {
            const [one, other] = [state.clone(), state.clone()];
            const actions = firsts.with(seat, action);
            assert.deepEqual([one.step(actions), one.save()], [other.step(actions), other.save()]);
            assert.equal(one.steps, state.steps + 1);
          }
        }
        assert.deepEqual(state.save(), before);
      });
      const { saved } = playAtRandom(game, seatCount, 2, check);
      assert.deepEqual(saved, playAtRandom(game, seatCount, 2).saved);
    });

    Deno.test(`${name} draws at 80x24 in every look, at any time after a step`, () => {
      const screen = screenOf(game);
      const check = nowAndThen((state, count) => {
        const ageMs = [0, 150, 400, Infinity][count % 4];
        const frame = screen({ ...frameInputOf(state, ageMs), seat: count % seatCount });
        for (const look of Object.values(LOOKS)) {
          const { width, height } = frame.needs(look);
          assert.ok(width <= 80 && height <= 23);
          const text = draw(80, 23, frame.draw, look).rows().join("");
          assert.match(text, /\w/);
          assert.doesNotMatch(text, /undefined|NaN|null/);
        }
        if (state.outcome !== null) assert.doesNotMatch(frame.summary().join(), /undefined|NaN/);
      });
      playAtRandom(game, seatCount, 3, check);
    });

    Deno.test(`${name} asks for no frame once its effects are over, nor with motion off`, () => {
      const screen = screenOf(game);
      const still = { ...LOOKS.colour, motion: false };
      playAtRandom(game, seatCount, 4, (state, _actions, events) => {
        if (events.length === 0 || (state.steps > 30 && state.outcome === null)) return;
        for (const [ageMs, look] of [[5000, LOOKS.colour], [0, still]]) {
          const frame = draw(80, 23, screen(frameInputOf(state, ageMs)).draw, look);
          assert.equal(frame.redrawInMs, Infinity);
        }
      });
    });

    Deno.test(`${name} draws a step of a replay alike, reached forward or backward`, () => {
      const playback = new Playback(playAtRandom(game, seatCount, 6).recording());
      const screen = screenOf(game);
      const drawStep = (step) => {
        playback.seek(step);
        const { glyphs, fg, bg } = draw(
          80,
          23,
          screen(frameInputOf(playback.state)).draw,
          LOOKS.colour,
        );
        return JSON.stringify([glyphs, [...fg], [...bg]]);
      };
      const steps = Array.from({ length: playback.length + 1 }, (_, step) => step)
        .filter((step) => step < 15 || step % 97 === 0 || step > playback.length - 15);
      const forward = steps.map(drawStep);
      const backward = steps.toReversed().map(drawStep).reverse();
      assert.deepEqual(steps.filter((_, index) => forward[index] !== backward[index]), []);
    });
  }
}
