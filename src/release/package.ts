/** `deno task package [--out DIR]`: an npm tarball with a `botcade` command. */

import { cpSync } from "node:fs";
import { join } from "node:path";
import { VERSION } from "../cli/version.ts";
import { removeQuietly } from "../platform/files.ts";
import { displayPath, PROGRAM_FOLDER, shellWord } from "../platform/paths.ts";
import { assemble, outputOf, RUN_FLAGS } from "./assemble.ts";
import { runTask } from "./task.ts";

const MANIFEST = {
  name: "botcade",
  version: VERSION,
  description: "A terminal arcade where every game takes drop-in bots",
  bin: { botcade: "launcher.cjs" },
  // Exact, because the launcher calls into this package.
  dependencies: { deno: "2.9.6" },
  botcade: { runFlags: RUN_FLAGS },
};

await runTask("out", async (out = join(PROGRAM_FOLDER, "dist")) => {
  const folder = Deno.makeTempDirSync({ prefix: "botcade_package" });
  try {
    await assemble(join(folder, "program"));
    cpSync(join(import.meta.dirname!, "launcher.cjs"), join(folder, "launcher.cjs"));
    for (const name of ["README.md", "docs"]) {
      cpSync(join(PROGRAM_FOLDER, name), join(folder, name), { recursive: true });
    }
    Deno.writeTextFileSync(join(folder, "package.json"), JSON.stringify(MANIFEST, null, 2));
    Deno.mkdirSync(out, { recursive: true });
    const npm = Deno.build.os === "windows" ? "npm.cmd" : "npm";
    const name = await outputOf(npm, ["pack", "--silent", "--pack-destination", out], folder);
    const path = join(out, name.trim());
    return `Wrote ${displayPath(path)}. Install it with:\n  npm install -g ${shellWord(path)}`;
  } finally {
    removeQuietly(folder);
  }
});
