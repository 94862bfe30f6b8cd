import { reasonOf, Refusal, refusalOf, withContext } from "../core/refusal.ts";
import { isRecord } from "../core/schema.ts";
import { findWord, likelyWord, type Settings, suggestWord } from "../core/settings.ts";
import { alternatives, quote } from "../core/wording.ts";
import type { Game } from "../games/game.ts";
import { listedGames, loadedGames } from "../games/mod.ts";
import type { Appearance } from "../games/ui.ts";
import { type Colour, parseColour } from "../tui/colour.ts";
import type { Bindings } from "../tui/input.ts";
import { THEME, type Theme, THEME_NAMES, type ThemeName } from "../tui/look.ts";
import { isNarrow } from "../tui/text.ts";
import { clashes, readKeys, withDefaultKeys } from "./config_keys.ts";
import { checkVersion } from "./header.ts";

/** `config.json` with every default filled in. */
export interface Config {
  ascii: boolean;
  /** The name that was entered last. */
  name: string;
  theme: Theme;
  themeName: ThemeName;
  motion: boolean;
  bell: boolean;
  /** By id. Read it with `gameConfig`, since a game may have been loaded after the file was read. */
  games: Record<string, GameConfig>;
  /** The values that were ignored, and why. A bad value does not affect the others. */
  warnings: string[];
}

/** `chosenKeys` are those of `keys` that the user has given. */
type GameConfig = Appearance & { settings: Settings; chosenKeys: Bindings };

export function gameConfig({ games }: Config, { id, ui, options }: Game): GameConfig {
  if (Object.hasOwn(games, id)) return games[id];
  return games[id] = {
    ...structuredClone(ui.appearance),
    settings: options.initial,
    chosenKeys: {},
  };
}

/** Reads the value of a key. `path` is the key as a message names it. */
type Readers = Record<string, (value: unknown, path: string) => void>;

/** The one of `keys` that `typed` means: letter case, `_`, `-` and American spelling are free. */
export function matchKey(typed: string, keys: readonly string[]): string | undefined {
  return findWord(typed.replace(/[\s_-]/g, "").replace(/^colors$/i, "colours"), keys);
}

/** `readSetting` turns an option as it was typed into its setting, such as by reading a file. */
export function parseConfig(
  document: unknown,
  readSetting = (_game: Game, _key: string, typed: string): string => typed,
): Config {
  if (!isRecord(document)) throw new Refusal(`found ${quote(document)}, expected { ... }`);
  const versionKey = Object.keys(document).find((key) => matchKey(key, ["version"]));
  if (versionKey !== undefined) {
    const version = document[versionKey] ?? 1;
    checkVersion(typeof version === "string" ? Number(version) || version : version, "config");
  }
  const config: Config = {
    ascii: false,
    name: "",
    theme: { ...THEME },
    themeName: "dark",
    motion: true,
    bell: false,
    games: {},
    warnings: [],
  };
  const section =
    (readers: Readers, inner: string[] = []) => (value: unknown, path: string): void =>
      readSection(value, path, readers, inner, config.warnings);
  const record = <T>(
    known: Record<string, T>,
    read: (value: unknown, initial: T, key: string) => T,
    target = known,
  ): Readers[string] =>
    section(Object.fromEntries(
      Object.keys(known).map((key) => [key, (value: unknown) =>
        void (target[key] = read(value, known[key], key))]
      ),
    ));
  const gameSection = (game: Game): Readers[string] => {
    const own = gameConfig(config, game);
    const { keys, colours, glyphs } = own;
    return section(
      {
        options(value: unknown, path: string): void {
          const settings = { ...own.settings };
          record(settings, (value, _, key) => readSetting(game, key, readText(value)))(value, path);
          own.settings = keepValid(game, settings, path, config.warnings);
        },
        keys(value: unknown, path: string): void {
          const chosen: Record<string, readonly string[]> = {};
          record(keys, readKeys, chosen)(value, path);
          own.chosenKeys = chosen;
          own.keys = withDefaultKeys(chosen, keys);
          config.warnings.push(...clashes(own.keys, path));
        },
        colours: record(colours, readColour),
        glyphs: record(glyphs, readGlyph),
      },
      Object.entries({ options: own.settings, keys, colours, glyphs })
        .flatMap(([name, part]) => Object.keys(part).map((key) => `${name}.${key}`)),
    );
  };
  section({
    format: () => {},
    version: () => {},
    ascii: (value) => config.ascii = readSwitch(value),
    name: (value) => config.name = readText(value),
    theme: (value) => config.themeName = readThemeName(value),
    motion: (value) => config.motion = readSwitch(value),
    bell: (value) => config.bell = readSwitch(value),
    colours: record(config.theme, readColour),
    ...Object.fromEntries(loadedGames().map((game) => [game.id, gameSection(game)])),
  })(withoutAbsentGames(document), "");
  return config;
}

/** The menus write a section for a user's game too, which is no mistake in a run without that game. */
function withoutAbsentGames(document: Record<string, unknown>): Record<string, unknown> {
  const ids = listedGames().map(({ id }) => id);
  const isAbsentGame = ([key, section]: [string, unknown]): boolean =>
    isRecord(section) && ("options" in section || "keys" in section) &&
    likelyWord(key, ids) === undefined;
  return Object.fromEntries(Object.entries(document).filter((entry) => !isAbsentGame(entry)));
}

/** `inner` is the keys one level down, where a key that was typed here may belong. */
function readSection(
  section: unknown,
  path: string,
  readers: Readers,
  inner: readonly string[],
  warnings: string[],
): void {
  if (!isRecord(section)) throw new Refusal(`found ${quote(section)}, expected { ... }`);
  const known = Object.keys(readers);
  const spellings = new Map<string, string>();
  for (const [typed, value] of Object.entries(section)) {
    const key = matchKey(typed, known);
    const prefix = path === "" ? "" : `${path}.`;
    if (key === undefined) {
      const deeper = inner.find((path) => matchKey(typed, [path.split(".")[1]]));
      const hint = deeper === undefined ? suggestWord(typed, known) : `did you mean "${deeper}"?`;
      warnings.push(`unknown key ${quote(prefix + typed)}${known.length > 0 ? `; ${hint}` : ""}`);
    } else if (value !== null) {
      if (spellings.has(key)) {
        const both = `${quote(spellings.get(key))} and ${quote(typed)}`;
        warnings.push(`${quote(prefix + key)} is there twice, as ${both}; the last one counts`);
      }
      spellings.set(key, typed);
      try {
        withContext(prefix + key, () => readers[key](value, prefix + key));
      } catch (error) {
        warnings.push(reasonOf(error));
      }
    }
  }
}

/** Returns all the settings if they are valid together, and otherwise as many as are. */
function keepValid(game: Game, wanted: Settings, path: string, warnings: string[]): Settings {
  const whyInvalid = (settings: Settings): string | null =>
    refusalOf(() => game.options.parse(settings));
  if (whyInvalid(wanted) === null) return wanted;
  let kept = game.options.initial;
  for (const [key, value] of Object.entries(wanted)) {
    const problem = whyInvalid({ ...kept, [key]: value });
    if (problem === null) kept = { ...kept, [key]: value };
    else warnings.push(`${path}: ${problem}`);
  }
  return kept;
}

function refuse(value: unknown, expected: string): never {
  throw new Refusal(`found ${quote(value)}, expected ${expected}`);
}

function readText(value: unknown): string {
  return typeof value === "object" ? refuse(value, "text or a number") : String(value);
}

function readSwitch(value: unknown): boolean {
  const word = readText(value);
  if (findWord(word, ["true", "yes", "on", "1"])) return true;
  return findWord(word, ["false", "no", "off", "0"]) ? false : refuse(value, "true or false");
}

function readThemeName(value: unknown): ThemeName {
  const bare = (name: string): string =>
    name.toLowerCase().replace(/[\s_-]/g, "").replace("colour", "color");
  return THEME_NAMES.find((name) => bare(name) === bare(readText(value))) ??
    refuse(value, alternatives(THEME_NAMES));
}

function readColour(value: unknown, initial: Colour): Colour {
  return parseColour(readText(value), initial) ??
    refuse(value, `a colour such as "#ff8800" or "orange"`);
}

function readGlyph(value: unknown): string {
  const glyph = readText(value).normalize();
  return glyph.length === 1 && isNarrow(glyph)
    ? glyph
    : refuse(value, "one Latin letter, sign, arrow, line, block or shape");
}
