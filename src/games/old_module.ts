/** BRIDGE: converts between `GameSpec` and the former `GameModule`, for code that has not moved yet. */

import { asGameRules, asOldRules } from "../engine/old_rules.ts";
import type { GameTypes, Rules } from "../engine/rules.ts";
import type { Adapters } from "./adapters.ts";
import type { Screen } from "./screen.ts";
import type { AnyGameSpec, GameSpec } from "./spec.ts";
import type { GameUi, Preferences } from "./ui.ts";

export interface GameModule<T extends GameTypes> extends
  Pick<
    GameSpec<T["state"], T["action"], T["options"], T["view"]>,
    "bellEvents" | "mayGiveEarly" | "firstMove" | "bots"
  > {
  rules: Rules<T>;
  ui: GameUi;
  createScreen: (preferences: Preferences) => Screen<T>;
  adapters: Adapters<T>;
}

export function asGameSpec<T extends GameTypes>(
  game: AnyGameSpec | GameModule<T>,
): AnyGameSpec {
  if (!("rules" in game)) return game;
  return { ...game, ...game.ui, ...asGameRules(game.rules), mirror: game.adapters.mirror };
}

export function asOldModule<T extends GameTypes>(
  game: AnyGameSpec,
  adapters: Adapters<T> = { mirror: game.mirror },
): GameModule<T> {
  return { ...game, rules: asOldRules(game), ui: game, adapters } as unknown as GameModule<T>;
}
