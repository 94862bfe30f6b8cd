import { defineGame } from "../api.ts";
import { mayGiveEarly } from "./rules/actions.ts";
import { rules } from "./rules/mod.ts";
import { ui } from "./ui/mod.ts";
import { BattleshipsScreen } from "./ui/screen.ts";

export default defineGame({
  ...rules,
  ...ui,
  createScreen: (preferences) => new BattleshipsScreen(preferences),
  bellEvents: ["hit", "sank"],
  mayGiveEarly,
  exchange: true,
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
});
