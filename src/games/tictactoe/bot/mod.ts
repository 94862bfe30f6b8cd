/** `botcade/tictactoe`: what a tic-tac-toe bot may import. */

import type { Bot } from "../../../engine/bot.ts";
import { mark as markAny, type MarkFunction } from "../../../engine/mark.ts";
import type { TicTacToeView } from "../rules/board.ts";

/** A tic-tac-toe bot, whose action is a free cell from 0 to 8. `Memory` is what `start` returns. */
export type TicTacToeBot<Memory = void> = Bot<"tictactoe", TicTacToeView, number, Memory>;

/** Draws cells, from 0 to 8, for whoever watches this move. */
export const mark: MarkFunction<number> = markAny;

export type { Judgement, Result } from "../../../engine/bot.ts";
export type { Board, TicTacToeView } from "../rules/board.ts";
export { freeCells, moveValue, place, winnerOf, winningCells } from "../rules/board.ts";
