/** `botcade/tictactoe`: what a tic-tac-toe bot may import. */

import type { Bot } from "../../core/bot.ts";
import type { TicTacToeView } from "./types.ts";

/** A tic-tac-toe bot, whose action is a free cell from 0 to 8. `Memory` is what `start` returns. */
export type TicTacToeBot<Memory = void> = Bot<"tictactoe", TicTacToeView, number, Memory>;

export type { Result } from "../../core/bot.ts";
export type { Board, TicTacToeView } from "./types.ts";
export { freeCells, place, winnerOf, winningCells } from "./board.ts";
export { moveValue } from "./search.ts";
