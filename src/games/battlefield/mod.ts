import { defineGame } from "../api.ts";
import { rules } from "./rules/mod.ts";
import { isDecided } from "./rules/standing.ts";
import { ui } from "./ui/mod.ts";
import { BattlefieldScreen } from "./ui/screen.ts";

export default defineGame({
  ...rules,
  ...ui,
  createScreen: (preferences) => new BattlefieldScreen(preferences),
  bellEvents: ["level ended"],
  mayGiveEarly: (view, action) => "personOnly" in action && isDecided(view),
  bots: {
    demoBot: "champion",
    opponents: { EASY: "random", MEDIUM: "medium", HARD: "champion" },
    notes: {
      random: "fires at anything in reach",
      medium: "usually finishes the wounded",
      champion: "spends its reach while it has it",
    },
  },
});
