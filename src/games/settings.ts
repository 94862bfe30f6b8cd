import { Refusal } from "../core/refusal.ts";
import { findWord, likelyWord, type Settings } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { asTyped } from "../engine/file_option.ts";
import type { Game } from "./game.ts";
import { loadedGames } from "./mod.ts";

/** `base` with `changes`, whose keys may be in any letter case. Refuses a wrong key or value. */
export function changeSettings(
  game: Game,
  base: Settings,
  changes: Iterable<readonly [key: string, value: string]>,
): Settings {
  const settings = { ...base };
  const keys = Object.keys(game.options.schemas);
  for (const [typed, value] of changes) {
    const key = findWord(typed, keys);
    if (key === undefined) {
      throw new Refusal(`${game.id} has no option ${quote(typed)}; ${optionHint(typed, keys)}`);
    }
    settings[key] = value;
  }
  game.options.parse(settings);
  return settings;
}

/** `key=value` for each setting that is not the default. */
export function changedSettings(game: Game, settings: Settings): string[] {
  return Object.entries(asTyped(settings))
    .filter(([key, value]) => value !== game.options.initial[key])
    .map(([key, value]) => `${key}=${value}`);
}

function optionHint(typed: string, keys: readonly string[]): string {
  const owner = loadedGames().find(({ options }) => findWord(typed, Object.keys(options.schemas)));
  if (owner !== undefined) return `${owner.id} has`;
  const likely = likelyWord(typed, keys);
  return likely ? `did you mean ${likely}?` : `it has ${keys.join(", ") || "none"}`;
}
