/** `deno task package [--out DIR]`: an npm tarball with a `botcade` command and the library. */

import manifest from "../../package.json" with { type: "json" };
import { cpSync } from "node:fs";
import { join } from "node:path";
import { version } from "esbuild";
import { CARRIED_BUNDLER } from "../platform/bundler.ts";
import { removeFile, removeQuietly } from "../platform/files.ts";
import { displayPath, PROGRAM_FOLDER, shellWord } from "../platform/paths.ts";
import { buildPackage, builtFolder, packagedDocs } from "./npm_package.ts";
import { runTask } from "./task.ts";
import { outputOf } from "./tools.ts";

const TARBALL_MANIFEST = {
  ...manifest,
  scripts: undefined,
  // Deno's version is exact, because the launcher calls into its package. In package.json it
  // would take the place of the `deno` command in every task.
  dependencies: { deno: "2.9.6", esbuild: version },
};

await runTask("out", async (out = join(PROGRAM_FOLDER, "dist")) => {
  const folder = Deno.makeTempDirSync({ prefix: "botcade_package" });
  try {
    await buildPackage(folder);
    // The tarball is for every system, so npm brings the right executables with the dependencies.
    removeFile(join(builtFolder(folder), "program", CARRIED_BUNDLER));
    for (const name of packagedDocs()) {
      cpSync(join(PROGRAM_FOLDER, name), join(folder, name), { recursive: true });
    }
    const built = JSON.stringify(TARBALL_MANIFEST, null, 2);
    Deno.writeTextFileSync(join(folder, "package.json"), built);
    Deno.mkdirSync(out, { recursive: true });
    const npm = Deno.build.os === "windows" ? "npm.cmd" : "npm";
    const name = await outputOf(npm, ["pack", "--silent", "--pack-destination", out], folder);
    const path = join(out, name.trim());
    return `Wrote ${displayPath(path)}. Install it with:\n  npm install -g ${shellWord(path)}`;
  } finally {
    removeQuietly(folder);
  }
});
