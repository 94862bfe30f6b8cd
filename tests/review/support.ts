import { BotLoader } from "../../src/bots/load.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { gameById } from "../../src/games/all.ts";
import { emptyReview } from "../../src/review/moments.ts";
import { Reviewer } from "../../src/review/reviewer.ts";

/** Bots' processes are killed, not awaited. */
export const test = (name, fn) =>
  Deno.test({ name, fn, sanitizeOps: false, sanitizeResources: false });

/** Records a game in which `choose(view, seat, state)` plays every seat. */
export function record(id, kinds, choose, { seed = 1, settings = {}, state = undefined } = {}) {
  const game = gameById(id);
  const seats = kinds.map((kind, seat) => ({ kind, name: ["ann", "bob", "cy", "di"][seat] }));
  const source = {
    createPlayer: ({ state, seat }) => ({
      ask() {},
      take() {
        const action = choose(state.view(seat), seat, state);
        return action === null ? Symbol("none") : { action };
      },
    }),
  };
  const setup = { game, settings: { ...game.options.initial, ...settings }, seats, state };
  const started = startMatch(setup, seed, seats.map(() => source));
  while (started.match.advance());
  return started.recording();
}

/** Reviews with the bundled judges: `using judge = reviewer(folder)`, then `judge.review(...)`. */
export function reviewer({ data }) {
  const inner = new Reviewer(new BotLoader({ dataFolder: data, moveMs: 60_000 }));
  return {
    review: (recording, seat = 0, goesOn = undefined) =>
      inner.fill(emptyReview(seat), recording, goesOn),
    [Symbol.dispose]: () => inner[Symbol.dispose](),
  };
}

/** A game of tic-tac-toe in which the second to move answers a corner with a side, and loses. */
export function lostTicTacToe(kinds = ["bot", "bot"]) {
  const cells = [0, 1, 4, 8, 6, 3, 2];
  const state = { board: Array(9).fill(null), first: 1 };
  return record("tictactoe", kinds, (_view, _seat, { steps }) => cells[steps], { state });
}
