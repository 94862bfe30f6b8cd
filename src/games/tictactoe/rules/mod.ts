import * as v from "valibot";
import { Refusal } from "../../../core/refusal.ts";
import { ensure, integer, parse } from "../../../core/schema.ts";
import { alternatives, quote } from "../../../core/wording.ts";
import { defineOptions, oneOf, type OptionSet } from "../../../engine/options.ts";
import type { Seat } from "../../../engine/outcome.ts";
import type { GameRules } from "../../../engine/rules.ts";
import { CELLS, freeCells, linesOf, seatToMove, type TicTacToeView, winnerOf } from "./board.ts";

export const PIECES = [
  "x",
  "o",
  "triangle",
  "square",
  "diamond",
  "heart",
  "plus",
  "ghost",
] as const;
export type Piece = typeof PIECES[number];

interface Options {
  mark1: Piece;
  mark2: Piece;
}

export const options: OptionSet<Options> = defineOptions<Options>({
  mark1: { about: `player 1's mark: ${alternatives(PIECES)}`, initial: "x", read: oneOf(PIECES) },
  mark2: { about: "player 2's mark, which must be another", initial: "o", read: oneOf(PIECES) },
}, ({ mark1, mark2 }) => {
  ensure(mark1 !== mark2, `mark1 and mark2 are both ${mark1}, and two players cannot share a mark`);
  return { mark1, mark2 };
});

/** One mark can complete two lines. */
type TicTacToeEvent =
  | { type: "marked"; seat: number; cell: number }
  | { type: "line"; seat: number; cells: number[] };

export interface State {
  readonly board: (Seat | null)[];
  readonly first: Seat;
}

const SEATS = [0, 1];
const stateSchema = v.object({
  board: v.pipe(v.array(v.nullable(integer(0, 1))), v.length(CELLS)),
  first: integer(0, 1),
});

export interface TicTacToeTypes {
  id: "tictactoe";
  options: Options;
  state: State;
  action: number;
  view: TicTacToeView;
  event: TicTacToeEvent;
}

export const rules: GameRules<TicTacToeTypes> = {
  id: "tictactoe",
  seats: [2],
  hasSecrets: false,
  options,
  start: ({ random }) => ({ board: new Array(CELLS).fill(null), first: random.pick(SEATS) }),
  toAct: (state) => [seatToMove(state)!],
  view: ({ board, first }, seat) => ({ seat, board: [...board], first }),
  parseAction(raw: unknown): number {
    if (typeof raw === "number" && Number.isInteger(raw) && raw >= 0 && raw < CELLS) return raw;
    throw new Refusal(`expected a cell from 0 to ${CELLS - 1}, but got ${quote(raw)}`);
  },
  // This message names no number, since people count cells from 1 and bots from 0.
  whyIllegal: ({ board }, cell) => board[cell] === null ? null : "That cell is taken.",
  actions: ({ board }) => freeCells(board),
  play(state: State, cells: readonly (number | null)[]): TicTacToeEvent[] {
    const seat = seatToMove(state)!;
    const cell = cells[seat]!;
    state.board[cell] = seat;
    const lines = linesOf(state.board, seat)
      .map((line): TicTacToeEvent => ({ type: "line", seat, cells: [...line] }));
    return [{ type: "marked", seat, cell }, ...lines];
  },
  steps: ({ board }) => CELLS - freeCells(board).length,
  scores: ({ board }) => SEATS.map((seat) => Number(winnerOf(board) === seat)),
  outcome({ board }) {
    const winner = winnerOf(board);
    if (winner !== null) return { winner, end: "line" };
    return board.includes(null) ? null : { winner, end: "full" };
  },
  save: ({ board, first }): State => ({ board: [...board], first }),
  load: (raw) => reachable(parse(stateSchema, raw)),
};

/** Refuses a position that no game leads to. */
function reachable(position: State): State {
  const { board, first } = position;
  const count = (seat: Seat): number => board.filter((owner) => owner === seat).length;
  const lead = count(first) - count(1 - first);
  ensure(lead === 0 || lead === 1, "board: the players have not taken turns");
  const earlier = lead === 0 ? first : 1 - first;
  ensure(linesOf(board, earlier).length === 0, "board: play went on after three in a row");
  return position;
}
