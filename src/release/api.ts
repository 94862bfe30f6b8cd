/** `botcade/engine` and each `botcade/GAME` as JavaScript with types, for Node and Deno. */

import config from "../../deno.json" with { type: "json" };
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { SOURCE_FOLDER } from "../bots/api.ts";
import { ensure } from "../core/schema.ts";
import { createFile, exists, readText, removeQuietly } from "../platform/files.ts";
import { API_IMPORT_MAP, PROGRAM_FOLDER } from "../platform/paths.ts";
import { bundle, deno } from "./tools.ts";

/** The source file of `botcade/engine` and of each `botcade/GAME`. */
export const PUBLIC_MODULES: Record<string, string> = Object.fromEntries(
  Object.entries(config.imports).filter(([name]) => name.startsWith("botcade/")),
);

/** Matches what a declaration imports, but not what an example in a doc comment does. */
const SPECIFIER = /(?<=from "|import\(")(?<!^ *\/?\*.*)[^"]+/gm;

/** Adds api/ to `program`. It is laid out as src/ is. */
export async function buildApi(program: string): Promise<void> {
  const folder = join(program, dirname(API_IMPORT_MAP));
  const imports = Object.fromEntries(
    Object.entries(PUBLIC_MODULES)
      .map(([name, source]) => [name, source.replace(/^\.\/src(.*)\.ts$/, ".$1.js")]),
  );
  createFile(join(program, API_IMPORT_MAP), JSON.stringify({ imports }, null, 2));
  const entries = Object.values(PUBLIC_MODULES);
  // Shared code goes into chunks, so that a bot and the engine see the same classes and tables.
  await bundle("--code-splitting", "--outdir", folder, ...entries);
  // `deno bundle --declaration` writes types that still import source files.
  const emitted = Deno.makeTempDirSync({ prefix: "botcade_types" });
  try {
    await deno("transpile", "--declaration", "--outdir", emitted, ...entries);
    copyDeclarations(entries, join(emitted, "src"), folder);
  } finally {
    removeQuietly(emitted);
  }
}

/** Copies the declarations that `entries` reach, with imports that a consumer can resolve. */
function copyDeclarations(entries: readonly string[], from: string, to: string): void {
  const sources = new Set(entries.map((entry) => join(PROGRAM_FOLDER, entry)));
  for (const source of sources) {
    const name = relative(SOURCE_FOLDER, source).replace(/\.ts$/, ".d.ts");
    const text = readText(join(from, name), 1)
      .replace(/^\/\/\/ <amd-module .*\n/, "")
      .replace(SPECIFIER, (specifier) => {
        ensure(
          /^(\.|file:)/.test(specifier),
          `${name}: a public type needs ${specifier}; declare it in a file whose exports do not`,
        );
        const imported = fileURLToPath(new URL(specifier, pathToFileURL(source)));
        sources.add(imported);
        const way = relative(dirname(source), imported).replaceAll("\\", "/");
        return `./${way.replace(/\.ts$/, ".js")}`;
      });
    createFile(join(to, name), text);
    pointToDeclaration(join(to, name));
  }
}

/** Deno finds a declaration only by way of its module, so one that was bundled away gets a stub. */
function pointToDeclaration(declaration: string): void {
  const module = declaration.replace(/\.d\.ts$/, ".js");
  const code = exists(module) ? Deno.readTextFileSync(module) : "";
  Deno.writeTextFileSync(module, `// @ts-self-types="./${basename(declaration)}"\n${code}`);
}
