import manifest from "../../package.json" with { type: "json" };
import { cpSync, globSync } from "node:fs";
import { join } from "node:path";
import { removeQuietly } from "../platform/files.ts";
import { PROGRAM_FOLDER } from "../platform/paths.ts";
import { assemble, RUN_FLAGS } from "./assemble.ts";

/** Where package.json's `bin` and `exports` point. */
export function builtFolder(root: string): string {
  return join(root, "dist", "npm");
}

/** Builds all of the package under `root` but its Deno. */
export async function buildPackage(root: string): Promise<void> {
  const folder = builtFolder(root);
  removeQuietly(folder);
  await assemble(join(folder, "program"));
  cpSync(join(import.meta.dirname!, "launcher.cjs"), join(folder, "launcher.cjs"));
  Deno.writeTextFileSync(join(folder, "run_flags.json"), JSON.stringify(RUN_FLAGS));
}

/** The checkout's files that the package holds as they are: the docs, and the pages they link to. */
export function packagedDocs(): string[] {
  const patterns = manifest.files.filter((pattern) => !pattern.startsWith("dist/"));
  return globSync(["README.md", ...patterns], { cwd: PROGRAM_FOLDER });
}
