import { asUsageError } from "../core/refusal.ts";
import { findWord, type Settings } from "../core/settings.ts";
import { asTyped, isFileOption } from "../engine/file_option.ts";
import type { Game } from "../games/game.ts";
import { changeSettings } from "../games/settings.ts";
import { dataFolder, userFolder } from "../platform/paths.ts";
import { readSetting } from "../store/option_files.ts";
import { splitPair } from "./flags.ts";

/** `base` with the `--set` pairs applied and checked, and any file that they name read. */
export function applySettings(
  game: Game,
  base: Settings,
  pairs: readonly string[] = [],
  folder: string = dataFolder(),
): Settings {
  const changes = pairs.map((pair): [string, string] => {
    const [key, value] = splitPair("--set", pair);
    const known = findWord(key, Object.keys(game.options.schemas)) ?? key;
    return [key, asUsageError(() => readSetting(game, known, value, folder, userFolder()))];
  });
  return asUsageError(() => changeSettings(game, base, changes));
}

/**
 * Returns warnings of config options that change this run's results unseen, and of options that
 * have no effect in it.
 */
export function settingsNotes(
  game: Game,
  configured: Settings,
  settings: Settings,
  seatCount: number,
): string[] {
  const options = game.options.schemas;
  const company = seatCount === 1 ? "alone" : "together";
  const keys = Object.keys(options);
  const applies = (key: string): boolean => (options[key].appliesTo ?? company) === company;
  const isSet = (key: string): boolean => settings[key] !== configured[key];
  const notes = overriddenNotes(game, settings, isSet);
  const idle = keys.find((key) => isSet(key) && !applies(key));
  const meant = keys.find((key) => !isSet(key) && options[key].appliesTo === company);
  if (idle !== undefined && meant !== undefined && notes.length === 0) {
    const when = ["alone", "in a game for two"][seatCount - 1] ?? `in a game for ${seatCount}`;
    notes.push(`${idle} has no effect ${when}; set ${meant}.`);
  }
  const inherited = keys
    .filter((key) => applies(key) && !isSet(key) && settings[key] !== options[key].initial)
    .map((key) => `${key}=${asTyped(settings)[key]}`);
  if (inherited.length > 0) notes.push(`Playing with ${inherited.join(", ")} from config.json.`);
  return notes;
}

function overriddenNotes(
  game: Game,
  settings: Settings,
  isSet: (key: string) => boolean,
): string[] {
  return Object.entries(game.options.schemas).flatMap(([key, option]) => {
    if (!isFileOption(option) || findWord(settings[key], [option.initial])) return [];
    return option.file.overrides.filter(isSet)
      .map((idle) => `${idle} has no effect with ${key}=${asTyped(settings)[key]}.`);
  });
}
