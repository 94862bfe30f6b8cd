/** Reads all of a project's files at one moment, so that a later save changes no run. */

import { basename, dirname, join } from "node:path";
import { Refusal, withContext } from "../../core/refusal.ts";
import { ensure } from "../../core/schema.ts";
import {
  canonical,
  decodeText,
  exists,
  orElse,
  readBytes,
  withPlainErrors,
} from "../../platform/files.ts";
import { displayPath, isInside } from "../../platform/paths.ts";
import type { BotFile } from "../bot_file.ts";
import { contentId } from "../content_id.ts";
import { type ProjectFiles, publicClass } from "./recipes.ts";

const MAX_PROJECT_MB = 256;
const MAX_FILES = 10_000;

export interface FrozenProject {
  files: ProjectFiles;
  /** The name in `files` of the file that makes it a bot. */
  entry: string;
  /** A hash of the files' contents, and in a folder of their names too. */
  contentId: string;
}

export async function freezeProject(file: BotFile): Promise<FrozenProject> {
  const files: ProjectFiles = new Map();
  let entry = basename(file.path);
  let size = 0;
  for (const [name, path] of projectPaths(file)) {
    withContext(displayPath(path), () => {
      const { size: fileSize, mode } = withPlainErrors(() => Deno.statSync(path));
      size += fileSize;
      ensure(size <= MAX_PROJECT_MB * 2 ** 20, `a bot's files may be ${MAX_PROJECT_MB} MB in all`);
      // javac takes no byte-order mark, which Notepad may add.
      const bytes = /\.java$/i.test(name)
        ? new TextEncoder().encode(decodeText(readBytes(path)))
        : readBytes(path);
      files.set(name, { bytes, isExecutable: ((mode ?? 0) & 0o100) !== 0 });
    });
  }
  const names = file.isFolder ? [...files.keys()] : entry.replace(/.*\./, "");
  const id = await contentId([...files.values()].map(({ bytes }) => bytes), names);
  if (!file.isFolder && /\.java$/i.test(entry)) {
    const source = files.get(entry)!;
    files.clear();
    entry = `${publicClass(decodeText(source.bytes)) ?? "Bot"}.java`;
    files.set(entry, source);
  }
  return { files, entry, contentId: id };
}

/** Each file of the project, as its name in the bot's folder and its path, in the order of the names. */
function projectPaths(
  { path, isFolder }: Pick<BotFile, "path" | "isFolder">,
): [name: string, path: string][] {
  if (!isFolder) return [[basename(path), path]];
  const root = canonical(dirname(path));
  const found: [string, string][] = [];
  const folders: [prefix: string, path: string][] = [["", root]];
  for (const [prefix, folder] of folders) {
    for (const { name } of withPlainErrors(() => [...Deno.readDirSync(folder)])) {
      const real = canonical(join(folder, name));
      if (isLeftOut(name, real)) continue;
      if (!isInside(root, real)) {
        throw new Refusal(
          `${displayPath(join(folder, name))} is a link that leads out of its folder`,
        );
      }
      const { isFile, isDirectory } = withPlainErrors(() => Deno.lstatSync(real));
      if (isFile) found.push([prefix + name, real]);
      else if (isDirectory) folders.push([`${prefix}${name}/`, real]);
      ensure(found.length + folders.length <= MAX_FILES, `a bot may have ${MAX_FILES} files`);
    }
  }
  return found.sort(([a], [b]) => a < b ? -1 : 1);
}

/** The paths that change when a project is saved. Folders show that a file is added. */
export function pathsToWatch(project: Pick<BotFile, "path" | "isFolder">): string[] {
  const files = orElse(() => projectPaths(project), []).map(([, path]) => path);
  return project.isFolder ? [...new Set(files.flatMap((file) => [dirname(file), file]))] : files;
}

/** Hidden files, caches such as Cargo's `target`, and Python's environments are no part of a bot. */
function isLeftOut(name: string, path: string): boolean {
  return /^\.|^(__pycache__|__MACOSX|Thumbs\.db|desktop\.ini)$/.test(name) ||
    ["CACHEDIR.TAG", "pyvenv.cfg"].some((sign) => exists(join(path, sign)));
}
