import type { GameModule } from "../game.ts";
import { mirrorFeed } from "./adapters/mirror_feed.ts";
import { rules, type SnakeTypes } from "./rules/mod.ts";
import { ui } from "./ui/mod.ts";
import { SnakeScreen } from "./ui/screen.ts";

export const snake: GameModule<SnakeTypes> = {
  rules,
  ui,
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
  adapters: { mirror: mirrorFeed },
};
