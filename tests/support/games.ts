/** The bundled games, for tests that call their rules and screens directly on a bare state. */

import { Random } from "../../src/core/random.ts";
import { completeOutcome } from "../../src/engine/outcome.ts";
import battlefieldGame from "../../src/games/battlefield/mod.ts";
import battleshipsGame from "../../src/games/battleships/mod.ts";
import cubeGame from "../../src/games/cube/mod.ts";
import snakeGame from "../../src/games/snake/mod.ts";
import tictactoeGame from "../../src/games/tictactoe/mod.ts";

/** Adds `rules`, which do the engine's part: they seed `start`, and complete an outcome. */
export function forTests(game) {
  const rules = {
    ...game,
    start: (options, seed: number, kinds = []) =>
      game.start({ options, kinds, seats: kinds.length, random: Random.fromSeed(seed) }),
    toAct: (state, seat: number) =>
      game.outcome(state) === null && game.toAct(state).includes(seat),
    legalActions: game.actions,
    step: game.play,
    outcome(state) {
      const declared = game.outcome(state);
      return declared && completeOutcome(declared, game.scores(state).length);
    },
  };
  return { ...game, ui: game, rules };
}

export const battlefield = forTests(battlefieldGame);
export const battleships = forTests(battleshipsGame);
export const cube = forTests(cubeGame);
export const snake = forTests(snakeGame);
export const tictactoe = forTests(tictactoeGame);
