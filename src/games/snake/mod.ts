import { defineGame } from "../api.ts";
import { mirrorFeed } from "./adapters/mirror_feed.ts";
import { rules } from "./rules/mod.ts";
import { ui } from "./ui/mod.ts";
import { SnakeScreen } from "./ui/screen.ts";

export default defineGame({
  ...rules,
  ...ui,
  createScreen: (preferences) => new SnakeScreen(preferences),
  bellEvents: ["ate", "died"],
  bots: {
    demoBot: "champion",
    opponents: { EASY: "greedy", MEDIUM: "medium", HARD: "duelist" },
    notes: {
      random: "any safe move",
      greedy: "the shortest safe path",
      cycle: "tours the whole board",
      medium: "careful, but short-sighted",
      duelist: "fights for territory",
      champion: "fills the board, fast",
    },
  },
  mirror: mirrorFeed,
});
