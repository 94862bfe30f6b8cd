import type { GameModule } from "../game.ts";
import { exchange } from "./adapters/exchange.ts";
import { mayGiveEarly } from "./rules/actions.ts";
import { type BattleshipsTypes, rules } from "./rules/mod.ts";
import { ui } from "./ui/mod.ts";
import { BattleshipsScreen } from "./ui/screen.ts";

export const battleships: GameModule<BattleshipsTypes> = {
  rules,
  ui,
  createScreen: (preferences) => new BattleshipsScreen(preferences),
  bellEvents: ["hit", "sank"],
  mayGiveEarly,
  bots: {
    demoBot: "champion",
    opponents: { EASY: "deckhand", MEDIUM: "gunner", HARD: "champion" },
    notes: {
      random: "any cell not yet shot at",
      deckhand: "follows up a hit, clumsily",
      gunner: "guesses, then finishes a ship",
      density: "where a ship most likely lies",
      champion: "plans ahead; the hardest",
    },
  },
  adapters: { exchange },
};
