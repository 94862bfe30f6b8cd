import { builtinModules } from "node:module";
import { pathToFileURL } from "node:url";
import { childModuleUrl, SOURCE_FOLDER } from "../api.ts";
import { whyRefused } from "./builtins.ts";
import type { Sources } from "./sources.ts";
import type { ImportMap, Imports } from "./workspace.ts";

/** What a sandboxed process may read. `packages` are for our own source, and are among `files`. */
export interface Grants extends Omit<Sources, "entry"> {
  packages?: Imports;
}

/**
 * The import map of a bot's process: `imports`, and in place of each built-in module that is not
 * allowed, one that throws. This covers the dynamic imports that reading the bot cannot find.
 */
export function sandboxImportMap({ imports, commonJsFiles, packages = {} }: Grants): ImportMap {
  const guardedProcess = childModuleUrl("guarded_process.js");
  const replaced: Record<string, string> = {};
  for (const name of builtinModules.map((name) => name.replace(/^node:/, ""))) {
    const reason = whyRefused(name);
    if (reason === null && name !== "process") continue;
    const url = reason === null ? guardedProcess : throwingModule(reason);
    replaced[name] = replaced[`node:${name}`] = url;
  }
  const loader = childModuleUrl("commonjs_loader.js");
  const scopes = Object.fromEntries([
    // As a scope, since Deno prefers the deno.json beside our source to the imports above.
    [`${pathToFileURL(SOURCE_FOLDER).href}/`, packages],
    [guardedProcess, { "node:process": "node:process" }],
    [childModuleUrl("debugger.ts"), { "node:inspector": "node:inspector" }],
    [loader, { "node:module": "node:module" }],
    ...commonJsFiles.map((file) => [pathToFileURL(file).href, { "node:module": loader }]),
  ]);
  return { imports: { ...imports, ...replaced }, scopes };
}

function throwingModule(message: string): string {
  const source = `throw new Error(${JSON.stringify(message)});`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}
