/** The page of tips, with the best move in the position and the reason for it. */

import type { Seat } from "../../../engine/outcome.ts";
import { type Page, textPage } from "../../../tui/page.ts";
import {
  type Board,
  CENTRE,
  freeCells,
  moveValue,
  place,
  seatToMove,
  SIDE,
  type TicTacToeView,
  winningCells,
} from "../rules/board.ts";

export const TIPS = "TIPS AND TRICKS";

/** Why a move is good, the most pressing first. */
const REASONS = {
  win: "It wins: that is three in a row.",
  block: "It blocks your rival, who would win there.",
  fork: "It makes a fork: two ways to win, and only one can be blocked.",
  force: "It threatens a line, and the forced block leaves you a fork.",
  prepare: "It prepares a fork that your rival cannot prevent.",
  guard: "It keeps your rival from making a fork.",
  centre: "The centre lies on four lines, more than any other cell.",
  corner: "A corner lies on three lines, and a side on only two.",
  side: "No other cell does better.",
};
const URGENCY = Object.keys(REASONS);

type Reason = keyof typeof REASONS;

interface Advice {
  cell: number;
  reason: Reason;
  /** The move's worth, as `moveValue` gives it. */
  value: number;
}

const GENERAL_ADVICE: readonly string[] = [
  "Win if you can. If not, block your rival's two in a row.",
  "Look for a fork: one mark that makes two threats at once.",
  "Open in the centre for the most lines, or in a corner to set traps.",
  "Answer a corner with the centre, and the centre with a corner.",
  "If your rival holds opposite corners round your centre, play a side.",
];

/** Of the moves that are best for `seat`, the one with the most pressing reason. */
export function advise(board: Board, seat: Seat): Advice {
  const moves = freeCells(board).map((cell) => {
    const value = moveValue(board, seat, cell);
    return { cell, value, reason: reasonFor(board, seat, cell, value) };
  });
  return moves.sort((a, b) =>
    b.value - a.value || URGENCY.indexOf(a.reason) - URGENCY.indexOf(b.reason)
  )[0];
}

function explain({ cell, reason, value }: Advice): string[] {
  const outlook = value > 0
    ? "you win"
    : value < 0
    ? "you lose, so hope for a slip"
    : "it is a tie";
  const lines = [`Play cell ${cell + 1}. ${REASONS[reason]}`];
  return reason === "win" ? lines : [...lines, `With the best play on both sides, ${outlook}.`];
}

function reasonFor(board: Board, seat: Seat, cell: number, value: number): Reason {
  const rival = 1 - seat;
  if (winningCells(board, seat).includes(cell)) return "win";
  if (winningCells(board, rival).includes(cell)) return "block";
  if (forks(board, seat, cell)) return "fork";
  if (value > 0) {
    return winningCells(place(board, seat, cell), seat).length > 0 ? "force" : "prepare";
  }
  if (value === 0 && freeCells(board).some((other) => forks(board, rival, other))) return "guard";
  return cell === CENTRE ? "centre" : cell % 2 === 0 ? "corner" : "side";
}

function forks(board: Board, seat: Seat, cell: number): boolean {
  return winningCells(place(board, seat, cell), seat).length > 1;
}

export function tipsPage(view: TicTacToeView): Page {
  const here = seatToMove(view) === view.seat
    ? explain(advise(view.board, view.seat))
    : ["Ask again when it is your turn."];
  const rows = [0, 1, 2].map((row) =>
    view.board.slice(row * SIDE, (row + 1) * SIDE).map((seat, column) =>
      seat === null ? `  ${row * SIDE + column + 1}  ` : seat === view.seat ? " you " : "rival"
    ).join(" │ ")
  );
  const lines = [
    "# The best move here",
    ...here,
    "",
    ...rows,
    "",
    "# In general",
    ...GENERAL_ADVICE,
  ];
  return textPage(TIPS, lines);
}
