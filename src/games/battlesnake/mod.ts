import { defineGame } from "../api.ts";
import { rules } from "./rules/mod.ts";
import { towardMiddle } from "./ui/first_move.ts";
import { ui } from "./ui/mod.ts";
import { BattlesnakeScreen } from "./ui/screen.ts";

export default defineGame({
  ...rules,
  ...ui,
  createScreen: (preferences) => new BattlesnakeScreen(preferences),
  bellEvents: ["died"],
  firstMove: ({ board, you }) => towardMiddle(board, you.head),
  bots: {
    demoBot: "champion",
    opponents: { EASY: "random", MEDIUM: "greedy", HARD: "champion" },
    notes: {
      random: "any safe move",
      greedy: "the nearest food",
      champion: "searches many turns ahead",
    },
  },
});
