import assert from "node:assert/strict";
import { startMatch } from "../../src/engine/start_match.ts";
import { GAMES } from "../../src/games/all.ts";
import { randomPlayer } from "../support/players.ts";
import { draw, frameInputOf, LOOKS, NAMES, screenOf } from "../support/screens.ts";

const seats = NAMES.slice(0, 2).map((name) => ({ kind: "bot", name, here: false }));

function matchOf(game, seed) {
  const player = randomPlayer(game, seed);
  return startMatch({ game, settings: game.options.initial, seats }, seed, [player, player]).match;
}

function pictureOf(game, state, isSpectator, ageMs = Infinity) {
  const frame = screenOf(game)({ ...frameInputOf(state, ageMs), seats, seat: 0, isSpectator });
  const { glyphs, fg, bg } = draw(80, 23, frame.draw, LOOKS.colour);
  return JSON.stringify([glyphs, [...fg], [...bg]]);
}

for (const game of GAMES.filter(({ hasSecrets }) => hasSecrets)) {
  Deno.test(`a spectator cannot tell one hidden layout of ${game.id} from another`, () => {
    const states = Array.from({ length: 12 }, (_, seed) => matchOf(game, seed).state)
      .filter(({ toAct }, _, [first]) => toAct[0] === first.toAct[0]);
    const pictures = (isSpectator) => states.map((state) => pictureOf(game, state, isSpectator));
    assert.ok(new Set(pictures(false)).size > 1);
    assert.equal(new Set(pictures(true)).size, 1);
  });

  Deno.test(`a spectator of ${game.id} sees each move`, () => {
    const match = matchOf(game, 1);
    const pictures = new Set();
    while (match.state.steps < 20 && match.advance()) {
      assert.doesNotMatch(pictureOf(game, match.state, true, 150), /undefined|NaN/);
      pictures.add(pictureOf(game, match.state, true));
    }
    assert.equal(pictures.size, match.state.steps);
  });
}
