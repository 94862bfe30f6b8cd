import { freeCells, type TicTacToeBot, winningCells } from "botcade/tictactoe";

export default {
  game: "tictactoe",

  // Called for each turn. Return a free cell, 0 to 8 by rows. console.log shows beside the game.
  move({ board, seat }) {
    const [win] = winningCells(board, seat);
    const free = freeCells(board);
    // To do better, block the other seat's wins too: winningCells(board, 1 - seat).
    return win ?? free[Math.floor(Math.random() * free.length)];
  },
} satisfies TicTacToeBot;
