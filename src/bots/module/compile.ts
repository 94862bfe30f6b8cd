/** Turns a bot's files into one script. The script is a copy, so a later save changes no run. */

import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Refusal } from "../../core/refusal.ts";
import {
  isBuildFailure,
  type Message,
  type Metafile,
  withBundler,
} from "../../platform/bundler.ts";
import { canonical } from "../../platform/files.ts";
import { displayPath } from "../../platform/paths.ts";
import { sourceUrl } from "../api.ts";
import { type BotFile, MODULE_NAME } from "../bot_file.ts";
import { labelToRun } from "../naming_advice.ts";
import { CONSOLE_METHODS, ISOLATED_GLOBALS } from "../sandbox/isolated_globals.ts";
import type { Script } from "../sandbox/protocol.ts";
import { botFilesPlugin } from "./imports.ts";

export interface CompiledBot {
  script: Script;
  /** The source map of `script`, as JSON. */
  sourceMap: string;
  /** By path, the bytes of the bot's own files. The first is its entry. */
  files: ReadonlyMap<string, Uint8Array<ArrayBuffer>>;
  /** Whether it uses only the globals of an isolated realm. Such a bot starts far more quickly. */
  isIsolated: boolean;
}

/** Stands for any global that an isolated realm lacks, while a script is searched for those. */
const OUTSIDE = "__outsideGlobal";

let scriptCount = 0;

/** Bundles a bot without running it. It may not import from `dataFolder`, which has secrets. */
export async function compileBot(file: BotFile, dataFolder: string): Promise<CompiledBot> {
  const entry = canonical(file.path);
  if (!MODULE_NAME.test(entry)) {
    throw new Refusal(
      "a bot's file ends in .ts, .js, .py, .java or .cpp; in another language, put it in a " +
        `folder with a bot.json, or give its command, such as "${labelToRun(file.path)}"`,
    );
  }
  const [folder, url] = [dirname(entry), pathToFileURL(entry).href];
  const read = new Map<string, Uint8Array<ArrayBuffer>>();
  const plugin = botFilesPlugin({ entry, dataFolder, otherEntries: file.otherEntries ?? [] }, read);
  return await withBundler(async (bundler) => {
    const { outputFiles: [map, script], metafile } = await bundler.build({
      stdin: { contents: entrySource(url, file) },
      absWorkingDir: folder,
      outfile: "bot.js",
      bundle: true,
      // Only this format allows `await` at the top of a module, and so the function is async.
      format: "esm",
      banner: { js: `"use strict"; (async function (__import, __setBot, require = __import) {` },
      footer: { js: "})" },
      supported: { "dynamic-import": false, decorators: false },
      define: {
        "import.meta": JSON.stringify({ url, filename: entry, dirname: folder, main: false }),
      },
      sourcemap: "external",
      sourceRoot: `${pathToFileURL(folder).href}/`,
      sourcesContent: false,
      metafile: true,
      logLevel: "silent",
      tsconfigRaw: {},
      plugins: [plugin],
      write: false,
    });
    const { code } = await bundler.transform(script.text, { define: outsideGlobals() });
    const paths = inImportOrder(metafile, folder, entry).filter((path) => read.has(path));
    return {
      script: { name: `bot-script-${++scriptCount}`, code: script.text },
      sourceMap: map.text,
      files: new Map([...paths, ...read.keys()].map((path) => [path, read.get(path)!])),
      isIsolated: !code.includes(OUTSIDE) && !/\beval\(|__import\("node:/.test(code),
    };
  }).catch((error) => {
    if (!isBuildFailure(error)) throw error;
    const [first] = error.errors;
    throw first.detail instanceof Refusal ? first.detail : new Refusal(describe(first, folder));
  });
}

/** The script's last step hands over the bot: the default export of `url`, or one made from it. */
function entrySource(url: string, { name, isGeneric }: BotFile): string {
  const module = `import * as module from ${JSON.stringify(url)};`;
  if (!isGeneric) return `${module} __setBot(module.default);`;
  return `${module}
    import { genericBots } from ${JSON.stringify(sourceUrl("bots", "generic", "mod.ts"))};
    __setBot(genericBots(module.default)[${JSON.stringify(name)}]);`;
}

/** Has esbuild rewrite each use of a global that an isolated realm lacks, but no local name. */
function outsideGlobals(): Record<string, string> {
  const outside = Object.getOwnPropertyNames(globalThis)
    .filter((name) => /^[a-z]\w*$/i.test(name) && !ISOLATED_GLOBALS.includes(name));
  return Object.fromEntries([
    ...outside.map((name) => [name, OUTSIDE]),
    ...CONSOLE_METHODS.map((method) => [`console.${method}`, "log"]),
  ]);
}

/** The files that `entry` leads to, nearest first. A bot's hash depends on this order. */
function inImportOrder({ inputs }: Metafile, folder: string, entry: string): string[] {
  const pathOf = (input: string): string => resolve(folder, input.replace(/ with \{.*\}$/, ""));
  const imports = new Map(
    Object.entries(inputs).map(([input, { imports }]) => [
      pathOf(input),
      imports.map(({ path }) => pathOf(path)),
    ]),
  );
  const reached = new Set([entry]);
  for (const path of reached) imports.get(path)?.forEach((next) => reached.add(next));
  return [...reached];
}

/** An error from the plugin is about an import, and any other is in the bot's syntax. */
function describe({ text, location, pluginName }: Message, folder: string): string {
  if (location === null) return text;
  const place = `${displayPath(resolve(folder, location.file))}:${location.line}`;
  if (pluginName !== "") return text.replace("\n", ` at ${place}: `);
  return `SyntaxError: ${text.replace('"library:', '"')} at ${place}:${location.column + 1}`;
}
