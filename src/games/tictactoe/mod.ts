import type { GameModule } from "../game.ts";
import { rules, type TicTacToeTypes } from "./rules/mod.ts";
import { ui } from "./ui/mod.ts";
import { TicTacToeScreen } from "./ui/screen.ts";

export const tictactoe: GameModule<TicTacToeTypes> = {
  rules,
  ui,
  createScreen: (preferences) => new TicTacToeScreen(preferences),
  bellEvents: ["line"],
  bots: {
    demoBot: "perfect",
    opponents: { EASY: "random", MEDIUM: "medium", HARD: "perfect" },
    notes: {
      random: "any free cell",
      medium: "wins and blocks, misses forks",
      perfect: "never loses",
    },
  },
  adapters: {},
};
