import { dirname, join } from "node:path";
import { MachineFailure, reasonOf } from "../../core/refusal.ts";
import { makeFolder, refuse } from "../../platform/files.ts";
import { displayPath } from "../../platform/paths.ts";
import type { ProjectFiles } from "./recipes.ts";

/** Writes a copy of a bot's files in `folder`. */
export function writeFiles(folder: string, files: ProjectFiles): Promise<void> {
  return onThisDisk(folder, () => {
    for (const [name, { bytes, isExecutable }] of files) {
      makeFolder(dirname(join(folder, name)));
      Deno.writeFileSync(join(folder, name), bytes, { mode: isExecutable ? 0o755 : 0o644 });
    }
  });
}

/** Runs `write`, and reports any error as a failure of the machine, so that no bot is blamed. */
export async function onThisDisk(path: string, write: () => void | Promise<void>): Promise<void> {
  await Promise.try(write).catch(refuse).catch((error) => {
    throw new MachineFailure(`${displayPath(path)}: ${reasonOf(error)}`);
  });
}
