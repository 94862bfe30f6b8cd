import * as v from "valibot";
import { Refusal } from "../../../core/refusal.ts";
import { ensure, integer, parse } from "../../../core/schema.ts";
import { quote } from "../../../core/wording.ts";
import { type Outcome, outcomeByWinner, type Seat } from "../../../engine/outcome.ts";
import { asOldRules } from "../../../engine/old_rules.ts";
import type { GameRules, Rules } from "../../../engine/rules.ts";
import { CELLS, freeCells, linesOf, seatToMove, winnerOf } from "./board.ts";
import { type Options, options } from "./options.ts";
import type { TicTacToeEvent, TicTacToeView } from "./types.ts";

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

export const tictactoeRules: GameRules<TicTacToeTypes> = {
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
  // People count cells from 1 and bots from 0, so this one names neither number.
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
  outcome({ board }: State): Outcome | null {
    const winner = winnerOf(board);
    if (winner !== null) return outcomeByWinner(winner, 2, "line");
    return board.includes(null) ? null : outcomeByWinner(null, 2, "full");
  },
  save: ({ board, first }): State => ({ board: [...board], first }),
  load: (raw) => reachable(parse(stateSchema, raw)),
};

/** Refuses a position that no game leads to. */
function reachable(position: State): State {
  const { board, first } = position;
  const count = (seat: Seat): number => board.filter((mark) => mark === seat).length;
  const lead = count(first) - count(1 - first);
  ensure(lead === 0 || lead === 1, "board: the players have not taken turns");
  const earlier = lead === 0 ? first : 1 - first;
  ensure(linesOf(board, earlier).length === 0, "board: play went on after three in a row");
  return position;
}

/** BRIDGE: the same rules in their former shape. */
export const rules: Rules<TicTacToeTypes> = asOldRules(tictactoeRules);
