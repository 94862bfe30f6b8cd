/** The files that a command line names, one by one or by their folder. */

import { UsageError } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";
import { isFolder, listFiles } from "../platform/files.ts";
import { userPath } from "../platform/paths.ts";

/** Returns the paths, with each folder replaced by its JSON files. `noun` is what those should be. */
export function jsonFilesIn(typed: readonly string[], noun: string): string[] {
  const byNumber = new Intl.Collator("en", { numeric: true }).compare;
  return typed.flatMap((name) => {
    if (!isFolder(userPath(name))) return userPath(name);
    const paths = listFiles(userPath(name)).filter((path) => /\.json[lc]?$/i.test(path));
    if (paths.length === 0) throw new UsageError(`the folder ${quote(name)} holds no ${noun}`);
    return paths.sort(byNumber);
  });
}
