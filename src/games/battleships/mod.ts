import { isRecord } from "../../core/schema.ts";
import { findWord } from "../../core/settings.ts";
import { defineGame } from "../api.ts";
import { asOldModule } from "../old_module.ts";
import { mayGiveEarly } from "./rules/actions.ts";
import { rules } from "./rules/mod.ts";
import { ui } from "./ui/mod.ts";
import { BattleshipsScreen } from "./ui/screen.ts";

const game = defineGame({
  ...rules,
  ...ui,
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
});

export default game;

/** BRIDGE: the same game in its former shape. */
export const battleships = asOldModule(game, { exchange: { recognises: isExchangeFile } });

/** Whether `document` is meant to be an exchange file. Our own files have `settings` too. */
export function isExchangeFile(document: unknown): boolean {
  const signs = ["game_state", "field_hero", "field_enemy"];
  return isRecord(document) && Object.keys(document).some((key) => findWord(key, signs));
}
