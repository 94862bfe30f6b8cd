/** The `deno.json` by which an editor, `deno check` and `deno test` find `botcade/...`. */

import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { helperTypesOf, importPath } from "../bots/new/starters.ts";
import { withContext } from "../core/refusal.ts";
import { canonical, createFile, exists, isFile, orElse, readText } from "../platform/files.ts";
import { displayPath, PROGRAM_FOLDER, typedImportMap } from "../platform/paths.ts";
import type { Output } from "./reports/output.ts";

/** In bots/ID, this file has the types of `botcade/ID` for a user's game. */
const HELPER_TYPES = "_botcade.d.ts";

interface DenoSettings {
  importMap: string;
  nodeModulesDir: string;
  unstable: string[];
  compilerOptions: object;
}

/** Writes a `deno.json` in `folder` unless one applies there. Returns whether `botcade/...` resolves. */
export function addDenoConfig(folder: string, output: Output): boolean {
  if (canonical(folder) === PROGRAM_FOLDER) return true;
  const config = findDenoConfig(folder);
  if (config === undefined) {
    const path = join(folder, "deno.json");
    const text = `${JSON.stringify(denoSettings(), null, 2)}\n`;
    withContext(displayPath(path), () => createFile(path, text));
    output.print(`Also wrote ${displayPath(path)}, which gives your editor the types.`);
  } else if (!knowsBotcade(config)) {
    const settings = JSON.stringify(denoSettings()).slice(1, -1);
    output.print(`For types and tests, add this to ${displayPath(config)}:`, `  ${settings}`);
    return false;
  }
  return true;
}

/** As `addDenoConfig`, and gives `botcade/ID` its types too, for the user's game at `gamePath`. */
export function addGameTypes(folder: string, id: string, gamePath: string, output: Output): void {
  if (canonical(folder) === PROGRAM_FOLDER) return;
  const path = join(folder, "bots", id, HELPER_TYPES);
  const types = helperTypesOf(importPath(dirname(path), gamePath));
  if (!exists(path)) withContext(displayPath(path), () => createFile(path, types));
  if (!addDenoConfig(folder, output)) return;
  const config = findDenoConfig(folder)!;
  if (readText(config, 1).includes(HELPER_TYPES)) return;
  const { compilerOptions } = denoSettings();
  output.print(
    `For the types of botcade/${id}, add this to ${displayPath(config)}:`,
    `  ${JSON.stringify({ compilerOptions }).slice(1, -1)}`,
  );
}

/**
 * Returns the settings for a user's project. They point into the program, so that the project's
 * engine is upgraded with the arcade's.
 */
function denoSettings(): DenoSettings {
  // Without `none`, Deno would take an npm install's files for a package of this project.
  return {
    importMap: pathToFileURL(typedImportMap()).href,
    nodeModulesDir: "none",
    unstable: ["raw-imports"],
    // The program's import map cannot list the user's games, so their helpers' types are found here.
    compilerOptions: { paths: { "botcade/*": [`./bots/*/${HELPER_TYPES}`] } },
  };
}

/** The config that Deno would use in `folder`. */
function findDenoConfig(folder: string): string | undefined {
  const own = ["deno.json", "deno.jsonc"].map((name) => join(folder, name)).find(isFile);
  return own ?? (dirname(folder) === folder ? undefined : findDenoConfig(dirname(folder)));
}

function knowsBotcade(config: string): boolean {
  const text = orElse(() => readText(config, 1), "");
  return text.includes(denoSettings().importMap) || text.includes('"botcade/engine"');
}
