import { defineGame } from "../api.ts";
import { autoPlayItem, EXIT_ITEM, FRIEND_ITEM, LOAD_ITEM } from "../menu_items.ts";
import { observation } from "./observation.ts";
import { appearance } from "./ui/appearance.ts";
import { PiecePage } from "./ui/piece_page.ts";
import { review } from "./review.ts";
import { rules } from "./rules/mod.ts";
import { TicTacToeScreen } from "./ui/screen.ts";

const { mark1, mark2, grid } = appearance.colours;

export default defineGame({
  ...rules,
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
  menu: [
    {
      label: "PLAY",
      about: "Against the computer or a friend",
      submenu: [
        { label: "VS COMPUTER", about: "Easy, medium or hard", play: ["person", "bot"] },
        { ...FRIEND_ITEM, label: "VS PLAYER" },
        LOAD_ITEM,
      ],
    },
    {
      label: "CUSTOMIZE MARK",
      about: "Pick a mark for each player",
      page: (preferences) => new PiecePage(preferences),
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
    "EASY plays anywhere. MEDIUM wins and blocks, but falls for a fork. HARD never loses.",
  ],
  appearance,
  unbeatable: "perfect",
  saving: { when: "never" },
  createScreen: (preferences) => new TicTacToeScreen(preferences),
  bellEvents: ["line"],
  review,
  observation,
  bots: {
    demoBot: "perfect",
    opponents: { EASY: "random", MEDIUM: "medium", HARD: "perfect" },
    notes: {
      random: "any free cell",
      medium: "wins and blocks, misses forks",
      perfect: "never loses",
    },
  },
});
