/** Leads from a bot's script back to its files, for errors, logs and debuggers. */

import { SourceMap, type SourceMapping } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { displayPath } from "../../platform/paths.ts";
import { IMPORT_DATA_ADVICE } from "../sandbox/builtins.ts";
import type { CompiledBot } from "./compile.ts";

/** Errors of code that was written for Node, and what to write in its place. */
const ADVICE: [RegExp, string][] = [
  [
    /^ReferenceError: (module|exports) is not defined/,
    "a bot is an ES module, so write `export default { ... }` in place of `module.exports`",
  ],
  [/^ReferenceError: __(dirname|filename) is not defined/, `to read data, ${IMPORT_DATA_ADVICE}`],
  [/^NotCapable: Requires read access/, IMPORT_DATA_ADVICE],
  [/^ReferenceError: Worker is not defined/, "a bot has one thread"],
];

const parsedMaps = new WeakMap<CompiledBot, SourceMap>();

/** `text`, with each place in the script of one of `bots` turned into its file, line and column. */
export function withSourcePlaces(text: string, bots: readonly CompiledBot[]): string {
  return text.replace(/(bot-script-\d+):(\d+):(\d+)/g, (place, name, line, column) => {
    const bot = bots.find(({ script }) => script.name === name);
    if (bot === undefined) return place;
    const map = parsedMaps.getOrInsertComputed(bot, () => new SourceMap(JSON.parse(bot.sourceMap)));
    const found: Partial<SourceMapping> = map.findEntry(line - 1, column - 1);
    const url = URL.parse(found.originalSource ?? "none:", map.payload.sourceRoot);
    if (url?.protocol !== "file:") return displayPath([...bot.files.keys()][0]);
    const path = displayPath(fileURLToPath(url));
    return `${path}:${found.originalLine! + 1}:${found.originalColumn! + 1}`;
  });
}

/** The message of an error that a bot has thrown, with its place and any advice. */
export function explainError(message: string, bots: readonly CompiledBot[]): string {
  const text = withSourcePlaces(message, bots)
    .replace(/, run again with the --allow-\w+ flag/, ", and a bot has none");
  const advice = ADVICE.find(([pattern]) => pattern.test(text))?.[1];
  return advice === undefined ? text : `${text}; ${advice}`;
}

/** The script with its source map inside, by which a debugger shows the bot's own files. */
export function withSourceMap({ script, sourceMap, files }: CompiledBot): CompiledBot["script"] {
  const map = JSON.parse(sourceMap);
  const contents = new Map([...files].map(([path, bytes]) => [pathToFileURL(path).href, bytes]));
  map.sourcesContent = map.sources.map((source: string) => {
    const bytes = contents.get(new URL(source, map.sourceRoot).href);
    return bytes === undefined ? null : new TextDecoder().decode(bytes);
  });
  const url = `data:application/json;base64,${
    new TextEncoder().encode(JSON.stringify(map)).toBase64()
  }`;
  return { ...script, code: `${script.code}\n//# sourceMappingURL=${url}` };
}
