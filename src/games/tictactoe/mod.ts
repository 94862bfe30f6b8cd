import { defineGame } from "../api.ts";
import { asOldModule } from "../old_module.ts";
import { tictactoeRules } from "./rules/mod.ts";
import { ui } from "./ui/mod.ts";
import { TicTacToeScreen } from "./ui/screen.ts";

const game = defineGame({
  ...tictactoeRules,
  ...ui,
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
});

export default game;

/** BRIDGE: the same game in its former shape. */
export const tictactoe = asOldModule(game);
