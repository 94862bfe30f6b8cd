import { listFiles, statOf } from "./files.ts";

/** Lists the files in `folder`, the last written first. `modifiedAt` is in ms since 1970. */
export function listNewestFirst(folder: string): { path: string; modifiedAt: number }[] {
  return listFiles(folder).reverse()
    .map((path) => ({ path, modifiedAt: Number(statOf(path)?.mtime ?? 0) }))
    .sort((a, b) => b.modifiedAt - a.modifiedAt);
}
