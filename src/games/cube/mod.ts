import type { GameModule } from "../game.ts";
import { type CubeTypes, rules } from "./rules/mod.ts";
import { ui } from "./ui/mod.ts";
import { CubeScreen } from "./ui/screen.ts";

export const cube: GameModule<CubeTypes> = {
  rules,
  ui,
  createScreen: (preferences) => new CubeScreen(preferences),
  bellEvents: ["missed"],
  bots: {
    demoBot: "champion",
    opponents: null,
    notes: { random: "any tile, now and then", champion: "never errs, and still falls" },
  },
  adapters: {},
};
