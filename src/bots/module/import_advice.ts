/** What to tell an author whose import cannot work. */

import { isBuiltin } from "node:module";
import { extname, resolve } from "node:path";
import { suggestGame } from "../../games/mod.ts";
import { isFile } from "../../platform/files.ts";
import { whyRefused } from "../sandbox/builtins.ts";

/** The endings that other tools add to a path that names no file. */
const ENDINGS = [".ts", ".js", ".mts", ".mjs", ".json", "/index.ts", "/index.js", "/mod.ts"];

/** Says what to write in place of `specifier`. `folder` is that of the importing file. */
export function importAdvice(folder: string, specifier: string): string {
  if (specifier.startsWith("node:") || isBuiltin(specifier)) {
    return whyRefused(specifier) ?? `write "node:${specifier}"`;
  }
  const isPath = /^\.{0,2}\/|^file:/.test(specifier);
  const meant = fileMeant(folder, isPath ? specifier : `./${specifier}`);
  if (meant !== undefined) {
    return `${isPath ? "an import names the whole file, so " : ""}write ${spell(meant)}`;
  }
  if (isPath) return `there is no file ${specifier}`;
  return /^botcade\b/.test(specifier)
    ? `a bot has only botcade/GAME; ${suggestGame(specifier, "botcade/")}`
    : "a bot has no packages and no network";
}

function fileMeant(folder: string, specifier: string): string | undefined {
  const stem = specifier.replace(/\/$/, "");
  // A `.ts` file is tried for `.js` too, since TypeScript for Node has authors write that.
  return [stem, stem.replace(/js$/, "ts"), ...ENDINGS.map((ending) => stem + ending)]
    .find((candidate) => isFile(resolve(folder, candidate)));
}

function spell(specifier: string): string {
  return `"${specifier}"${extname(specifier) === ".json" ? ' with { type: "json" }' : ""}`;
}
