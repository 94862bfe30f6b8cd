/** The installed program's own code as a few JavaScript files, which start far sooner than src/. */

import { join } from "node:path";
import { outputOf } from "./tools.ts";

/** The bundle lies two folders deep, like src/platform, so that `PROGRAM_FOLDER` holds for both. */
const BUNDLE_FOLDER: string = join("lib", "bundle");
export const ENTRY: string = join(BUNDLE_FOLDER, "main.js");

/** Bundles the main.ts in `program`, whose `deno.json` has each package as one file. */
export async function bundleProgram(program: string): Promise<void> {
  await outputOf(Deno.execPath(), [
    ...["bundle", "-q", "--no-lock", "--config=deno.json", "--minify", "--code-splitting"],
    // ssh2 builds on Node's classes, so it keeps the modules themselves.
    ...["--external=ssh2", "--outdir", BUNDLE_FOLDER, "main.ts"],
  ], program);
}
