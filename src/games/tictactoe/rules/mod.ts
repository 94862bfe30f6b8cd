import * as v from "valibot";
import { Random } from "../../../core/random.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Outcome, Rules, Seat } from "../../../engine/rules.ts";
import { ensure, integer, parse } from "../../../core/schema.ts";
import { quote } from "../../../core/wording.ts";
import { CELLS, freeCells, linesOf, seatToMove, winnerOf } from "./board.ts";
import { type Options, parseOptions } from "./options.ts";
import type { TicTacToeView } from "./types.ts";

export interface State {
  readonly board: (Seat | null)[];
  readonly first: Seat;
}

const SEATS = [0, 1];
const STATE_FIELDS = {
  board: v.pipe(v.array(v.nullable(integer(0, 1))), v.length(CELLS)),
  first: integer(0, 1),
};
const stateSchema = v.object(STATE_FIELDS);
const viewSchema = v.object({ seat: integer(0, 1), ...STATE_FIELDS });

export const rules: Rules<Options, State, number, TicTacToeView> = {
  parseOptions,
  start: (_options, seed) => ({
    board: new Array(CELLS).fill(null),
    first: Random.fromSeed(seed).pick(SEATS),
  }),
  toAct: (state, seat) => seatToMove(state) === seat,
  view: ({ board, first }, seat) => ({ seat, board: [...board], first }),
  parseAction(raw: unknown): number {
    if (typeof raw === "number" && Number.isInteger(raw) && raw >= 0 && raw < CELLS) return raw;
    throw new Refusal(`expected a cell from 0 to ${CELLS - 1}, but got ${quote(raw)}`);
  },
  // People count cells from 1 and bots from 0, so this one names neither number.
  whyIllegal: ({ board }, cell) => board[cell] === null ? null : "That cell is taken.",
  step(state: State, cells: readonly (number | null)[]): void {
    const seat = seatToMove(state);
    const cell = seat === null ? null : cells[seat];
    if (cell !== null) state.board[cell] = seat;
  },
  steps: ({ board }) => CELLS - freeCells(board).length,
  scores: ({ board }) => SEATS.map((seat) => Number(winnerOf(board) === seat)),
  outcome({ board }: State): Outcome | null {
    const winner = winnerOf(board);
    if (winner !== null) return { winner, end: "line" };
    return board.includes(null) ? null : { winner, end: "full" };
  },
  save: ({ board, first }): State => ({ board: [...board], first }),
  load: (raw) => reachable(parse(stateSchema, raw)),
  parseView: (raw) => reachable(parse(viewSchema, raw)),
};

/** Refuses a position that no game leads to. */
function reachable<Position extends State>(position: Position): Position {
  const { board, first } = position;
  const count = (seat: Seat): number => board.filter((mark) => mark === seat).length;
  const lead = count(first) - count(1 - first);
  ensure(lead === 0 || lead === 1, "board: the players have not taken turns");
  const earlier = lead === 0 ? first : 1 - first;
  ensure(linesOf(board, earlier).length === 0, "board: play went on after three in a row");
  return position;
}
