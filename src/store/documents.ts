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
export function parseFile<T>(path: string, parse: (document: unknown) => T): T {
  return withContext(displayPath(path), () => parse(readDocument(path)));
}

interface Format<T> {
  /** The value while there is no file. */
  empty: T;
  parse(document: unknown): T;
  format(value: T): string;
}

/** A JSON file in the data folder that holds one value, such as the records or a ranking. */
export class DataFile<T> {
  readonly #dataFolder: string;
  readonly #path: string;
  readonly #format: Format<T>;

  constructor(dataFolder: string, name: string, format: Format<T>) {
    this.#dataFolder = dataFolder;
    this.#path = join(dataFolder, name);
    this.#format = format;
  }

  read(): T {
    return withContext(displayPath(this.#path), () => this.#load());
  }

  /** Updates the value under the folder's lock. A damaged file is refused and left as it is. */
  change(update: (value: T) => T): Promise<T> {
    return changeFile(this.#dataFolder, this.#path, () => {
      const value = update(this.#load());
      writeAtomically(this.#path, this.#format.format(value));
      return value;
    });
  }

  #load(): T {
    const { empty, parse } = this.#format;
    return exists(this.#path) ? parse(readDocument(this.#path)) : empty;
  }
}
