/** `botcade/tictactoe`: what a tic-tac-toe bot may import. */

import type { Bot } from "../../../engine/bot.ts";
import type { TicTacToeView } from "../rules/types.ts";

/** A tic-tac-toe bot, whose action is a free cell from 0 to 8. `Memory` is what `start` returns. */
export type TicTacToeBot<Memory = void> = Bot<"tictactoe", TicTacToeView, number, Memory>;

export type { Result } from "../../../engine/bot.ts";
export type { Board, TicTacToeView } from "../rules/types.ts";
export { freeCells, place, winnerOf, winningCells } from "../rules/board.ts";
export { moveValue } from "../rules/search.ts";
