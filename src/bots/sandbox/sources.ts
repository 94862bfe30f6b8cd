import { basename, dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as v from "valibot";
import { Refusal } from "../../core/refusal.ts";
import { parse } from "../../core/schema.ts";
import { canonical } from "../../platform/files.ts";
import { displayPath, isInside } from "../../platform/paths.ts";
import { botImports, SOURCE_FOLDER } from "../api.ts";
import { withOriginals } from "../freeze.ts";
import { labelToRun } from "../naming_advice.ts";
import { importAdvice } from "./import_advice.ts";
import { type Imports, Workspace } from "./workspace.ts";

/** A bot's module and all that its process may read. */
export interface Sources {
  entry: string;
  files: readonly string[];
  /** Those of `files` that get `require`. */
  commonJsFiles: readonly string[];
  imports: Imports;
}

const MODULE_NAME = /\.[cm]?[jt]sx?$/i;

/** `specifier` is as it was written. `code` is absent for an import of types alone. */
const dependencySchema = v.object({
  specifier: v.string(),
  isDynamic: v.optional(v.boolean()),
  code: v.optional(v.object({
    specifier: v.optional(v.string()),
    span: v.optional(v.object({ start: v.object({ line: v.number() }) })),
  })),
});

const graphSchema = v.object({
  modules: v.array(v.object({
    specifier: v.string(),
    dependencies: v.optional(v.array(dependencySchema), []),
  })),
});

type Dependency = v.InferOutput<typeof dependencySchema>;
type Graph = v.InferOutput<typeof graphSchema>;

/**
 * Lists the files that the bot at `path` imports, without running it. They are granted one by one,
 * because a link leads out of a granted folder. `dataFolder` holds other seats' secrets.
 */
export async function findSources(
  path: string,
  dataFolder: string,
): Promise<Sources> {
  const [entry, imports] = [canonical(path), botImports()];
  if (!MODULE_NAME.test(entry)) {
    throw new Refusal(
      "a bot's file is TypeScript or JavaScript (.ts or .js); in another language, " +
        `give its command, such as "${labelToRun(path)}", or its URL if it is a ` +
        "Battlesnake server, such as http://localhost:8000",
    );
  }
  using workspace = new Workspace({ imports });
  const info = await workspace.output("info", ["--json", pathToFileURL(entry).href]);
  const text = new TextDecoder().decode(info.success ? info.stdout : info.stderr);
  if (info.signal !== null) throw new Refusal(`reading it was ended by ${info.signal}`);
  if (!info.success) throw new Refusal(withPaths(text.replace(/^error: /, "").split("\n")[0]));
  const graph = parse(graphSchema, JSON.parse(text));
  // A dynamic import may never run, or be caught, so it is judged only when it does run.
  for (const [url, dependencies] of reachable(graph, entry, ({ isDynamic }) => !isDynamic)) {
    if (!url.startsWith("file:")) continue;
    for (const dependency of dependencies) checkImport(fileURLToPath(url), dependency, imports);
  }
  const reached = [...reachable(graph, entry, () => true).keys()];
  const files = reached.filter((url) => !url.startsWith("node:")).map((url) => {
    if (url.startsWith("file:")) return fileURLToPath(url);
    throw new Refusal(`it imports ${url}, but a bot has no packages and no network`);
  });
  const own = files.filter((file) => !isInside(SOURCE_FOLDER, canonical(file)));
  for (const file of own) checkNeighbour(canonical(file), entry, canonical(dataFolder));
  const commonJsFiles = own.filter((file) => /\.c[jt]s$/i.test(file));
  return { entry, files: own, commonJsFiles, imports };
}

/** The URLs of the modules that `entry` leads to by the imports that `follows`, each with those. */
function reachable(
  { modules }: Graph,
  entry: string,
  follows: (dependency: Dependency) => boolean,
): Map<string, Dependency[]> {
  const reached = new Map<string, Dependency[]>([[pathToFileURL(entry).href, []]]);
  for (const [url, followed] of reached) {
    const dependencies = modules.find(({ specifier }) => specifier === url)?.dependencies ?? [];
    followed.push(...dependencies.filter(follows));
    for (const { code } of followed) {
      const target = code?.specifier;
      if (target !== undefined && !reached.has(target)) reached.set(target, []);
    }
  }
  return reached;
}

function checkImport(importer: string, { specifier, code }: Dependency, imports: Imports): void {
  const advice = code === undefined
    ? null
    : importAdvice(importer, specifier, code.specifier, imports);
  if (advice === null) return;
  const line = code?.span === undefined ? "" : `:${code.span.start.line + 1}`;
  throw new Refusal(`it imports "${specifier}" at ${displayPath(importer)}${line}: ${advice}`);
}

function checkNeighbour(file: string, entry: string, dataFolder: string): void {
  // A bot in bots/GAME/ may share helpers with all of bots/.
  const parent = dirname(dirname(entry));
  const home = basename(parent) === "bots" ? parent : dirname(entry);
  const isData = isInside(dataFolder, file) && !MODULE_NAME.test(file);
  if (isInside(home, file) && !isData) return;
  throw new Refusal(
    `it imports ${displayPath(file)}, which is ${
      isData ? "the arcade's data" : "outside its folder"
    }`,
  );
}

/** `text` with each file URL written as the path that the user would type. */
export function withPaths(text: string): string {
  // An apostrophe ends a URL only if one has opened it.
  return withOriginals(text).replace(/(?<=')file:\/\/\/[^\s"]+(?=')|file:\/\/\/[^\s"]+/g, (url) => {
    try {
      return displayPath(fileURLToPath(url));
    } catch {
      return url;
    }
  });
}
