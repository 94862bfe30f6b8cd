import { listFiles, orElse } from "./files.ts";

/** The files in `folder`, the one last written first. `modifiedAt` is in ms since 1970. */
export function listNewestFirst(folder: string): { path: string; modifiedAt: number }[] {
  return listFiles(folder).reverse()
    .map((path) => ({ path, modifiedAt: orElse(() => Number(Deno.statSync(path).mtime), 0) }))
    .sort((a, b) => b.modifiedAt - a.modifiedAt);
}
