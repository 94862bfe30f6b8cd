import { withContext, withRewording } from "../core/refusal.ts";
import { MAX_FILE_MB, parseDocument } from "../formats/document.ts";
import { readText } from "../platform/files.ts";
import { withLock } from "../platform/lock.ts";
import { displayPath } from "../platform/paths.ts";

/** Runs `work`, and names the file in any refusal. */
export function aboutFile<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  return withContext(displayPath(path), async () => await work());
}

/** Runs `change` under the data folder's lock, and names the file at `path` in any refusal. */
export function changeFile<T>(dataFolder: string, path: string, change: () => T): Promise<T> {
  return aboutFile(path, () => withLock(dataFolder, change));
}

/** Like `aboutFile`, but puts the path last, so that the cause shows in a message that is cut. */
export function inFolder<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  return withRewording(async () => await work(), (cause) => `${cause} (${displayPath(path)})`);
}

export function readDocument(path: string): unknown {
  return parseDocument(readText(path, MAX_FILE_MB));
}
