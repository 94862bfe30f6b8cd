import { join } from "node:path";
import { applyEdits, modify } from "jsonc-parser";
import { reasonOf, Refusal } from "../core/refusal.ts";
import { isRecord } from "../core/schema.ts";
import { type Config, matchKey, parseConfig } from "../formats/config.ts";
import { formatDocument, parseDocument, withPlainSpaces } from "../formats/document.ts";
import { header } from "../formats/header.ts";
import { exists, readText, withLock, writeAtomically } from "../platform/files.ts";
import { displayPath } from "../platform/paths.ts";
import { aboutFile } from "./documents.ts";

const MAX_CONFIG_MB = 1;

function configPath(dataFolder: string): string {
  return join(dataFolder, "config.json");
}

/** Enough to start mending with, and few enough to show. */
const MAX_WARNINGS = 20;

/** Refuses a file that cannot be read at all. */
export function readConfigFile(path: string): Config {
  const repeats: string[] = [];
  const config = parseConfig(
    parseDocument(
      readText(path, MAX_CONFIG_MB),
      (problem) => repeats.push(`${problem}; the last one counts`),
    ),
  );
  const all = repeats.concat(config.warnings);
  const more = all.length > MAX_WARNINGS ? [`and ${all.length - MAX_WARNINGS} more`] : [];
  return { ...config, warnings: [...all.slice(0, MAX_WARNINGS), ...more] };
}

/** Never fails: a config that cannot be read becomes a warning, and the defaults stand. */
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

/** Sets values in one section, and leaves the user's comments and layout as they are. */
export async function changeConfig(
  dataFolder: string,
  section: readonly string[],
  changes: Readonly<Record<string, string>>,
): Promise<void> {
  const path = configPath(dataFolder);
  await aboutFile(path, () =>
    withLock(dataFolder, () => {
      let text = exists(path) ? readText(path, MAX_CONFIG_MB) : formatDocument(header("config"));
      text = withPlainSpaces(text);
      for (const [key, value] of Object.entries(changes)) {
        const document = parseDocument(text, () => {});
        parseConfig(document);
        const formattingOptions = { insertSpaces: true, tabSize: 2 };
        const edit = locate(document, [...section, key], value);
        text = applyEdits(text, modify(text, edit.keys, edit.value, { formattingOptions }));
        // Of two equal keys the editor changes the first, and a reader takes the last.
        if (valueAt(parseDocument(text, () => {}), [...section, key]) !== value) {
          throw new Refusal(
            `${[...section, key].join(".")} or its section is there twice; keep one`,
          );
        }
      }
      writeAtomically(path, text);
    }));
}

/** Follows `keys` as the user spelled them, as far as there are sections to follow. */
function locate(
  section: unknown,
  keys: string[],
  value: string,
): { keys: string[]; value: unknown } {
  if (keys.length === 0 || !isRecord(section)) {
    return {
      keys: [],
      value: keys.reduceRight((inner: unknown, key) => ({ [key]: inner }), value),
    };
  }
  const [wanted, ...rest] = keys;
  const typed = spelling(section, wanted);
  const inner = locate(section[typed], rest, value);
  return { keys: [typed, ...inner.keys], value: inner.value };
}

function valueAt(document: unknown, keys: readonly string[]): unknown {
  return keys.reduce(
    (section, key) => isRecord(section) ? section[spelling(section, key)] : undefined,
    document,
  );
}

function spelling(section: Record<string, unknown>, wanted: string): string {
  return Object.keys(section).findLast((key) => matchKey(key, [wanted])) ?? wanted;
}
