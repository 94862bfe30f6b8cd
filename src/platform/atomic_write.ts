import { basename, dirname, join, resolve } from "node:path";
import {
  canonical,
  freePath,
  makeFolder,
  orElse,
  refuse,
  removeQuietly,
  statOf,
  withPlainErrors,
} from "./files.ts";
import { onSignal } from "./process.ts";
import { writeAll } from "./streams.ts";

const DRAFT_NAME = /^\..+\.json\.draft$/;
/** An empty draft younger than this is left alone, since its writer may not have locked it yet. */
const NEW_DRAFT_MS = 10_000;
/** How many symbolic links are followed, as on Linux, so that a loop of links ends. */
const MAX_LINKS = 40;

const sweptFolders = new Set<string>();
let sizeListener: (() => void) | null = null;

/**
 * Replaces a file by way of a draft, so that a kill leaves the old file or the new one. A link
 * stays a link, and without `mode` the file keeps its own. Hold the lock if the file is shared.
 */
export function writeAtomically(path: string, text: string, mode?: number): void {
  // Past `ulimit -f` the system ends a program, unless it listens: then the write only fails.
  sizeListener ??= onSignal("SIGXFSZ", () => {});
  const target = linkTarget(path);
  const draft = join(dirname(target), `.${basename(target)}.draft`);
  mode ??= statOf(target)?.mode ?? undefined;
  makeFolder(dirname(target));
  removeStaleDrafts(dirname(target));
  withPlainErrors(() => {
    try {
      using file = Deno.openSync(draft, { write: true, create: true, truncate: true, mode });
      // The lock marks the draft as in use. Some disks have neither locks nor modes.
      orElse(() => file.tryLockSync(true), false);
      writeAll(file, text);
      if (mode !== undefined) orElse(() => Deno.chmodSync(draft, mode), undefined);
      file.syncSync();
      Deno.renameSync(draft, target);
      orElse(() => file.unlockSync(), undefined);
    } catch (error) {
      removeQuietly(draft);
      throw error;
    }
  });
}

/**
 * Writes `folder/stem.json`, numbered if that name is taken, and returns its path. The name is
 * claimed with an empty file first, so that runs which share the folder never choose the same one.
 */
export function writeNewFile(folder: string, stem: string, text: string): string {
  makeFolder(folder);
  while (true) {
    const path = freePath(folder, stem);
    try {
      Deno.openSync(path, { write: true, createNew: true }).close();
    } catch (error) {
      if (error instanceof Deno.errors.AlreadyExists) continue;
      refuse(error);
    }
    try {
      writeAtomically(path, text);
      return path;
    } catch (error) {
      removeQuietly(path);
      throw error;
    }
  }
}

/** Where `path` leads, also if no file is there yet. */
function linkTarget(path: string): string {
  for (let links = 0; links < MAX_LINKS; links++) {
    const next = orElse(() => Deno.readLinkSync(path), null);
    if (next === null) break;
    path = resolve(canonical(dirname(path)), next);
  }
  return path;
}

/** Removes what killed writers have left in `folder`, the first time that we write there. */
function removeStaleDrafts(folder: string): void {
  if (sweptFolders.has(folder)) return;
  sweptFolders.add(folder);
  for (const { name, isFile } of orElse(() => [...Deno.readDirSync(folder)], [])) {
    if (isFile && DRAFT_NAME.test(name)) orElse(() => removeIfStale(join(folder, name)), undefined);
  }
}

function removeIfStale(draft: string): void {
  using file = Deno.openSync(draft);
  const { size, mtime } = file.statSync();
  const mayBeNew = size === 0 && Date.now() - Number(mtime) < NEW_DRAFT_MS;
  if (!mayBeNew && file.tryLockSync(false)) Deno.removeSync(draft);
}
