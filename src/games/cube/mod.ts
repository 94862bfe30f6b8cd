import { defineGame } from "../api.ts";
import { asOldModule } from "../old_module.ts";
import { cubeRules } from "./rules/mod.ts";
import { ui } from "./ui/mod.ts";
import { CubeScreen } from "./ui/screen.ts";

const game = defineGame({
  ...cubeRules,
  ...ui,
  createScreen: (preferences) => new CubeScreen(preferences),
  bellEvents: ["missed"],
  bots: {
    demoBot: "champion",
    opponents: null,
    notes: { random: "any tile, now and then", champion: "never errs, and still falls" },
  },
});

export default game;

/** BRIDGE: the same game in its former shape. */
export const cube = asOldModule(game);
