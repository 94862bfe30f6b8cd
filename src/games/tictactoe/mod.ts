import { alternatives } from "../../core/wording.ts";
import { autoPlayItem, EXIT_ITEM, type Game, LOAD_ITEM, TWO_WINDOWS_ITEM } from "../game.ts";
import { appearance } from "./ui/appearance.ts";
import { MarkPage } from "./ui/mark_page.ts";
import { MARKS } from "./ui/marks.ts";
import type { Options } from "./rules/options.ts";
import { rules, type State } from "./rules/mod.ts";
import { TicTacToeScreen } from "./ui/screen.ts";
import type { TicTacToeView } from "./rules/types.ts";

const { mark1, mark2, grid } = appearance.colours;

export const tictactoe: Game<Options, State, number, TicTacToeView> = {
  id: "tictactoe",
  title: "TIC-TAC-TOE",
  tagline: "Be first to three in a row",
  titleColours: [mark1, mark2],
  emblem: {
    colours: { x: mark1, o: mark2, "#": grid },
    rows: [
      "x   x #  ooo ",
      " x x  # o   o",
      "  x   # o   o",
      " x x  # o   o",
      "x   x #  ooo ",
      "      #      ",
      "#############",
      "      #      ",
      " ooo  # x   x",
      "o   o #  x x ",
      "o   o #   x  ",
      "o   o #  x x ",
      " ooo  # x   x",
    ],
  },
  rules,
  options: {
    mark1: { about: `player 1's mark: ${alternatives(MARKS)}`, initial: "x" },
    mark2: { about: "player 2's mark, which must be another", initial: "o" },
  },
  seatCounts: [2],
  menu: [
    {
      label: "PLAY",
      about: "Against the computer or a friend",
      submenu: [
        { label: "VS COMPUTER", about: "Easy, medium or perfect", play: ["person", "bot"] },
        { label: "VS PLAYER", about: "Take turns in this window", play: ["person", "person"] },
        TWO_WINDOWS_ITEM,
        LOAD_ITEM,
      ],
    },
    {
      label: "CUSTOMIZE MARK",
      about: "Pick a mark for each player",
      page: (preferences) => new MarkPage(preferences),
    },
    { label: "HOW TO PLAY", about: "The rules and the keys", open: "help" },
    autoPlayItem(2),
    EXIT_ITEM,
  ],
  help: [
    "# The game",
    "Two players take turns to mark a free cell of a 3x3 board. A coin toss decides who " +
    "starts. Three of your marks in a row, column or diagonal win; a full board is a tie.",
    "",
    "# Placing a mark",
    "Click a cell, type its digit (1 to 9, row by row), or move with the arrows and press " +
    "Enter. A taken cell is refused, and it is still your turn.",
    "",
    "# Help",
    "T opens TIPS AND TRICKS, with the best move here and its reason.",
    "",
    "# The computer",
    "Easy plays anywhere. Medium wins and blocks, but falls for a fork. Perfect never loses.",
  ],
  appearance,
  createScreen: (preferences) => new TicTacToeScreen(preferences),
  bots: {
    api: import.meta.resolve("./bot/mod.ts"),
    demoBot: "perfect",
    rival: "medium",
    notes: {
      random: "easy: any free cell",
      medium: "medium: wins and blocks",
      perfect: "perfect: never loses",
    },
  },
};
