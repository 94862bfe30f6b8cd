/** `botcade/engine` and each `botcade/GAME` as JavaScript with types, which Node can load. */

import { dirname, join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ensure } from "../core/schema.ts";
import { createFile, readText, removeQuietly } from "../platform/files.ts";
import { PROGRAM_FOLDER } from "../platform/paths.ts";
import { bundle, deno } from "../platform/tools.ts";
import { PUBLIC_MODULES } from "./assemble.ts";

const SOURCE_FOLDER = join(PROGRAM_FOLDER, "src");
const SPECIFIER = /(?<=from "|import\(")[^"]+/g;

/** Fills `folder`, which is laid out as src/ is. */
export async function buildApi(folder: string): Promise<void> {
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
        ensure(/^(\.|file:)/.test(specifier), `${name}: a public type needs ${specifier}`);
        const imported = fileURLToPath(new URL(specifier, pathToFileURL(source)));
        sources.add(imported);
        const way = relative(dirname(source), imported).replaceAll("\\", "/");
        return `./${way.replace(/\.ts$/, ".js")}`;
      });
    createFile(join(to, name), text);
  }
}
