/** Copies of bots' files, so that saving one during a run does not change who is playing. */

import { dirname, join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { attempt, canonical, isFile, makeFolder } from "../platform/files.ts";
import { SOURCE_FOLDER } from "./api.ts";
import type { Sources } from "./sandbox/sources.ts";
import { Workspace } from "./sandbox/workspace.ts";

/** A copy lies at its original's whole path, under a folder that matches this. */
const COPY_PREFIX = /(?:\/[^/\s"']+)*\/botcade-\w+\/frozen-\d+\/([^/]*)/g;

/** `text` with the path or URL of each copy in it turned into its original's. */
export function withOriginals(text: string): string {
  if (!text.includes("/frozen-")) return text;
  // On Windows, a drive has become a folder.
  return text.replace(COPY_PREFIX, Deno.build.os === "windows" ? "/$1:" : "/$1");
}

/** Holds the copies of one run. */
export class FrozenSources implements Disposable {
  #workspace: Workspace | null = null;
  #count = 0;

  /** Each call makes a copy of its own, which shares no module with another in one process. */
  add({ entry, files, commonJsFiles, imports }: Sources): Sources {
    this.#workspace ??= new Workspace({});
    const folder = join(canonical(this.#workspace.folder), `frozen-${this.#count++}`);
    const copyOf = (path: string): string => join(folder, path.replace(/^(\w):/, "$1"));
    // A missing file stays missing, and is reported when the bot imports it.
    for (const file of files.filter(isFile)) {
      makeFolder(dirname(copyOf(file)));
      attempt(() => Deno.copyFileSync(file, copyOf(file)));
    }
    // An absolute import must reach the copy, and a relative one into our source the original.
    const redirects = [
      ...files.map((file) => [file, copyOf(file)]),
      [copyOf(SOURCE_FOLDER) + sep, SOURCE_FOLDER + sep],
    ].map((paths) => paths.map((path) => pathToFileURL(path).href));
    return {
      entry: files.includes(entry) ? copyOf(entry) : entry,
      files: files.map(copyOf),
      commonJsFiles: commonJsFiles.map(copyOf),
      imports: { ...imports, ...Object.fromEntries(redirects) },
    };
  }

  [Symbol.dispose](): void {
    this.#workspace?.[Symbol.dispose]();
    this.#workspace = null;
  }
}
