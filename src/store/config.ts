import { dirname, join } from "node:path";
import { reasonOf } from "../core/refusal.ts";
import { type Config, matchKey, parseConfig } from "../formats/config.ts";
import { type ConfigChanges, editConfig } from "../formats/config_edit.ts";
import { formatDocument, parseDocument } from "../formats/document.ts";
import { header } from "../formats/header.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { exists, orElse, readText } from "../platform/files.ts";
import { displayPath } from "../platform/paths.ts";
import { changeFile } from "./documents.ts";
import { readSetting } from "./option_files.ts";

const MAX_CONFIG_MB = 1;

function configPath(dataFolder: string): string {
  return join(dataFolder, "config.json");
}

/** The most warnings that are shown about one config, so that they fit a screen. */
const MAX_WARNINGS = 20;

/** Reads a config. A bad entry becomes a warning, and only an unreadable file is refused. */
export function readConfigFile(path: string): Config {
  const repeats: string[] = [];
  const config = parseConfig(
    parseDocument(
      readText(path, MAX_CONFIG_MB),
      (problem) => repeats.push(`${problem}; the last one counts`),
    ),
    (game, key, typed) => readSetting(game, key, typed, dirname(path)),
  );
  const all = repeats.concat(config.warnings);
  const more = all.length > MAX_WARNINGS ? [`and ${all.length - MAX_WARNINGS} more`] : [];
  return { ...config, warnings: [...all.slice(0, MAX_WARNINGS), ...more] };
}

/** Reads the data folder's config. If it cannot be read, the defaults are used with a warning. */
export function readConfig(dataFolder: string): Config {
  const path = configPath(dataFolder);
  let config = parseConfig({});
  try {
    if (exists(path)) config = readConfigFile(path);
  } catch (error) {
    config.warnings.push(`${reasonOf(error)}; using the defaults`);
  }
  config.warnings = config.warnings.map((warning) => `${displayPath(path)}: ${warning}`);
  return config;
}

/** Those of `keys` for which the data folder's config has a section. */
export function configSections(dataFolder: string, keys: readonly string[]): string[] {
  const read = (): unknown =>
    parseDocument(readText(configPath(dataFolder), MAX_CONFIG_MB), () => {});
  return Object.keys(orElse(read, null) ?? {}).flatMap((typed) => matchKey(typed, keys) ?? []);
}

/** Sets values in one section of the config, and keeps the user's comments and formatting. */
export async function changeConfig(
  dataFolder: string,
  section: readonly string[],
  changes: ConfigChanges,
): Promise<void> {
  const path = configPath(dataFolder);
  await changeFile(dataFolder, path, () => {
    const text = exists(path) ? readText(path, MAX_CONFIG_MB) : formatDocument(header("config"));
    writeAtomically(path, editConfig(text, section, changes));
  });
}
