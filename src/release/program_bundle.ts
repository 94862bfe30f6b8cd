/** The installed program's own code as a few JavaScript files, which start far sooner than src/. */

import { join } from "node:path";
import { getBuiltinModule } from "node:process";
import { pathToFileURL } from "node:url";
import { createFile, removeQuietly } from "../platform/files.ts";
import { outputOf } from "../platform/tools.ts";

/** It lies as deep in the program's folder as src/platform, where that folder is worked out. */
const BUNDLE_FOLDER: string = join("lib", "bundle");
export const ENTRY: string = join(BUNDLE_FOLDER, "main.js");

/** Loading one of these takes up to as long as starting Deno, and most commands use none. */
const SLOW_BUILT_INS = ["child_process", "crypto", "fs", "http", "module", "net", "process"];

/**
 * A CommonJS module with the exports of a built-in one, which it loads when one is first read. The
 * bundler reads a CommonJS export where it is used, and not where it is imported.
 */
function deferredBuiltIn(name: string): string {
  const names = JSON.stringify(Object.keys(getBuiltinModule(name)!));
  return `for (const name of ${names}) {
    const get = () => globalThis.process.getBuiltinModule("${name}")[name];
    Object.defineProperty(exports, name, { get, enumerable: true });
  }`;
}

/** A module whose default export calls that of `url`, which it runs only then. */
function deferredFunction(url: string): string {
  return `module.exports = (...args) => require(${JSON.stringify(url)}).default(...args);`;
}

/** Bundles the main.ts in `program`. `imports` is its import map, with each package as one file. */
export async function bundleProgram(
  program: string,
  imports: Record<string, string>,
): Promise<void> {
  const folder = join(program, "deferred");
  const urlOf = (path: string): string => pathToFileURL(join(program, path)).href;
  const map = Object.fromEntries(
    Object.entries(imports).map(([name, path]) => [name, urlOf(path)]),
  );
  const replace = (specifier: string, file: string, source: string): void => {
    createFile(join(folder, file), source);
    map[specifier] = `./${file}`;
  };
  for (const name of SLOW_BUILT_INS) replace(`node:${name}`, `${name}.cjs`, deferredBuiltIn(name));
  replace("string-width", "string_width.cjs", deferredFunction(map["string-width"]));
  createFile(join(folder, "imports.json"), JSON.stringify({ imports: map }));
  await outputOf(Deno.execPath(), [
    ...["bundle", "-q", "--no-lock", "--no-config", "--import-map", join(folder, "imports.json")],
    // ssh2 builds on Node's classes, so it keeps the modules themselves.
    ...["--minify", "--code-splitting", "--external=ssh2", "--outdir", BUNDLE_FOLDER, "main.ts"],
  ], program);
  removeQuietly(folder);
}
