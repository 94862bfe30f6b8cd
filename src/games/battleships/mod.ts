import type { GameModule } from "../game.ts";
import { exchange } from "./adapters/exchange.ts";
import { type BattleshipsTypes, rules } from "./rules/mod.ts";
import { ui } from "./ui/mod.ts";
import { BattleshipsScreen } from "./ui/screen.ts";

export const battleships: GameModule<BattleshipsTypes> = {
  rules,
  ui,
  createScreen: (preferences) => new BattleshipsScreen(preferences),
  bellEvents: ["hit", "sank"],
  bots: {
    demoBot: "champion",
    opponents: { EASY: "random", MEDIUM: "density", HARD: "champion" },
    notes: {
      random: "any cell not yet shot at",
      density: "where a ship most likely lies",
      champion: "plans ahead; the hardest",
    },
  },
  adapters: { exchange },
};
