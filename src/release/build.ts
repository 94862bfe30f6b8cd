/** `deno task build [--root DIR]`: what npm runs when it installs Botcade from its repository. */

import { basename, join } from "node:path";
import { canonical, exists, makeFolder, removeFile } from "../platform/files.ts";
import { displayPath, PROGRAM_FOLDER } from "../platform/paths.ts";
import { buildPackage, builtFolder } from "./npm_package.ts";
import { runTask } from "./task.ts";

const WINDOWS = Deno.build.os === "windows";
const IS_NPM_CLONE = basename(PROGRAM_FOLDER).startsWith("git-clone");

/**
 * To prepare a global install, npm links its temporary clone into the package's place, unpacks
 * the package through that link, and deletes the clone. A folder there keeps the package. Any
 * dependency that npm had put in that place is lost, so this package carries its own Deno.
 */
function replaceLinkToClone(): void {
  const prefix = Deno.env.get("npm_config_global_prefix");
  if (prefix === undefined) return;
  const place = join(prefix, WINDOWS ? "" : "lib", "node_modules", "botcade");
  if (canonical(place) !== PROGRAM_FOLDER) return;
  removeFile(place);
  makeFolder(place);
}

await runTask("root", async (root = PROGRAM_FOLDER) => {
  const folder = builtFolder(root);
  const deno = join(folder, WINDOWS ? "deno.exe" : "deno");
  if (IS_NPM_CLONE) replaceLinkToClone();
  // npm prepares its clone twice.
  if (!IS_NPM_CLONE || !exists(deno)) {
    await buildPackage(root);
    Deno.copyFileSync(Deno.execPath(), deno);
  }
  return `Wrote ${displayPath(folder)}.`;
});
