import { defineGame } from "../api.ts";
import { rules } from "./rules/mod.ts";
import { ui } from "./ui/mod.ts";
import { CubeScreen } from "./ui/screen.ts";

export default defineGame({
  ...rules,
  ...ui,
  createScreen: (preferences) => new CubeScreen(preferences),
  bellEvents: ["missed"],
  bots: {
    demoBot: "champion",
    opponents: null,
    notes: { random: "any tile, now and then", champion: "never errs, and still falls" },
  },
});
