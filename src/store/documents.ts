import { join } from "node:path";
import { withContext } from "../core/refusal.ts";
import { MAX_FILE_MB, parseDocument } from "../formats/document.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { exists, readText } from "../platform/files.ts";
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

export function readDocument(path: string): unknown {
  return parseDocument(readText(path, MAX_FILE_MB));
}

/** Reads the JSON file at `path` with `parse`, and names the file in any refusal. */
export function readDocumentAs<T>(path: string, parse: (document: unknown) => T): T {
  return withContext(displayPath(path), () => parse(readDocument(path)));
}

interface Format<T> {
  /** The value while there is no file. */
  empty: T;
  parse(document: unknown): T;
  format(value: T): string;
}

/** A JSON file in the data folder that holds one value, such as the records or a ranking. */
export interface DataFile<T> {
  read(): T;
  /** Updates the value under the folder's lock. A damaged file is refused and left as it is. */
  change(update: (value: T) => T): Promise<T>;
}

export function dataFile<T>(dataFolder: string, name: string, format: Format<T>): DataFile<T> {
  const path = join(dataFolder, name);
  const load = (): T => exists(path) ? format.parse(readDocument(path)) : format.empty;
  return {
    read: () => withContext(displayPath(path), load),
    change: (update) =>
      changeFile(dataFolder, path, () => {
        const value = update(load());
        writeAtomically(path, format.format(value));
        return value;
      }),
  };
}
