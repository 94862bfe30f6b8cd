import type { State } from "../../../src/games/tictactoe/rules/mod.ts";
import { tictactoe } from "../../support/games.ts";

const { rules } = tictactoe;

/** `x` is seat 0, `o` seat 1 and `.` a free cell; spaces part the rows. */
export function boardOf(picture: string) {
  return [...picture.replaceAll(" ", "")].map((mark) => mark === "." ? null : "xo".indexOf(mark));
}

export function opening(first: number): State {
  return { board: boardOf("... ... ..."), first };
}

export function mover(state: State) {
  return [0, 1].find((seat) => rules.toAct(state, seat));
}

export function legalMoves(state: State) {
  const seat = mover(state);
  if (seat === undefined) return [];
  const view = rules.view(state, seat);
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((cell) => rules.whyIllegal!(view, cell) === null);
}

export function after(state: State, cell: number) {
  const next = rules.save(state) as State;
  rules.step(next, mover(state) === 0 ? [cell, null] : [null, cell]);
  return next;
}

/** Every position of a game that `first` begins. */
export function positions(first: number) {
  const found = new Map([["", opening(first)]]);
  for (const state of found.values()) {
    for (const next of legalMoves(state).map((cell) => after(state, cell))) {
      found.set(next.board.join(), next);
    }
  }
  return [...found.values()];
}

const results = new Map<string, number | null>();

/** Who wins with the best play, worked out from the rules alone to check the game's own search. */
export function forcedWinner(state: State): number | null {
  const outcome = rules.outcome(state);
  if (outcome !== null) return outcome.winner;
  const key = `${state.first}${state.board}`;
  if (!results.has(key)) {
    const seat = mover(state)!;
    const winners = legalMoves(state).map((cell) => forcedWinner(after(state, cell)));
    results.set(key, winners.includes(seat) ? seat : winners.includes(null) ? null : 1 - seat);
  }
  return results.get(key)!;
}
