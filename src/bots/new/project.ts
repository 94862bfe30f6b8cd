/** The `deno.json` by which an editor, `deno check` and `deno test` find `botcade/...`. */

import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { isFile, orElse, readText } from "../../platform/files.ts";
import { API_IMPORT_MAP, isInstalled, PROGRAM_FOLDER } from "../../platform/paths.ts";

/** It points into the program, so that a project's engine is upgraded with the arcade's. */
export function projectSettings(): Record<string, string> {
  const importMap = join(PROGRAM_FOLDER, isInstalled() ? API_IMPORT_MAP : "deno.json");
  // Without `none`, Deno would take an npm install's files for a package of this project.
  return { importMap: pathToFileURL(importMap).href, nodeModulesDir: "none" };
}

/** The config that Deno would use in `folder`. */
export function findProjectConfig(folder: string): string | undefined {
  const own = ["deno.json", "deno.jsonc"].map((name) => join(folder, name)).find(isFile);
  return own ?? (dirname(folder) === folder ? undefined : findProjectConfig(dirname(folder)));
}

export function knowsBotcade(config: string): boolean {
  const text = orElse(() => readText(config, 1), "");
  return text.includes(projectSettings().importMap) || text.includes('"botcade/engine"');
}
