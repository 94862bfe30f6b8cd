/** What to tell an author whose static import cannot work. */

import { isBuiltin } from "node:module";
import { dirname, extname, resolve } from "node:path";
import { suggestWord } from "../../core/settings.ts";
import { isFile } from "../../platform/files.ts";
import { whyRefused } from "./builtins.ts";
import type { Imports } from "./workspace.ts";

/** What other tools add to a path that names no file. */
const ENDINGS = [".ts", ".js", ".mts", ".mjs", ".json", "/index.ts", "/index.js", "/mod.ts"];

/** `url` is what Deno resolves `specifier` to, if anything. Null: nothing is known to be wrong. */
export function importAdvice(
  importer: string,
  specifier: string,
  url: string | undefined,
  imports: Imports,
): string | null {
  if (url?.startsWith("node:")) return whyRefused(url);
  const folder = dirname(importer);
  if (url !== undefined) {
    const isMissing = specifier.startsWith(".") && !isFile(resolve(folder, specifier));
    const meant = isMissing ? fileMeant(folder, specifier) : undefined;
    return meant === undefined ? null : `an import names the whole file, so write ${spell(meant)}`;
  }
  if (isBuiltin(specifier)) return whyRefused(specifier) ?? `write "node:${specifier}"`;
  const neighbour = fileMeant(folder, `./${specifier}`);
  if (neighbour !== undefined) return `write ${spell(neighbour)}`;
  return /^botcade\b/.test(specifier)
    ? `a bot has only botcade/GAME; ${suggestWord(specifier, Object.keys(imports))}`
    : "a bot has no packages";
}

function fileMeant(folder: string, specifier: string): string | undefined {
  const stem = specifier.replace(/\/$/, "");
  // TypeScript for Node has authors write `.js` for a `.ts` file.
  return [stem, stem.replace(/js$/, "ts"), ...ENDINGS.map((ending) => stem + ending)]
    .find((candidate) => isFile(resolve(folder, candidate)));
}

function spell(specifier: string): string {
  return `"${specifier}"${extname(specifier) === ".json" ? ' with { type: "json" }' : ""}`;
}
