import { freeCells, type TicTacToeBot, winningCells } from "botcade/tictactoe";
import { pick } from "./_pick.ts";

/** Wins if it can and blocks if it must. It looks no further, so a fork beats it. */
export default {
  game: "tictactoe",
  move({ board, seat }) {
    const wins = winningCells(board, seat);
    if (wins.length > 0) return pick(wins);
    const blocks = winningCells(board, 1 - seat);
    return pick(blocks.length > 0 ? blocks : freeCells(board));
  },
} satisfies TicTacToeBot;
