import { dirname } from "node:path";
import { Refusal } from "../core/refusal.ts";
import { writeAtomically } from "./atomic_write.ts";
import { makeFolder, statOf, withPlainErrors } from "./files.ts";
import { closeLocked, tryLock } from "./lock.ts";
import { writeAll } from "./streams.ts";

/** A text file that is only appended to. It is locked, so that one run at a time writes to it. */
export class AppendOnlyFile implements Disposable {
  #file: Deno.FsFile;
  #size: number;
  readonly #maxMegabytes: number;

  /** Refuses a file that has grown since it was read. Any `replacement` becomes its text. */
  constructor(
    path: string,
    sizeWhenRead: number,
    replacement: string | null,
    maxMegabytes: number,
  ) {
    makeFolder(dirname(path));
    this.#maxMegabytes = maxMegabytes;
    this.#size = sizeWhenRead;
    this.#file = openLocked(path, this.#size);
    if (replacement === null) return;
    this[Symbol.dispose]();
    writeAtomically(path, replacement);
    this.#size = sizeOf(path);
    this.#file = openLocked(path, this.#size);
  }

  /** Appends `text`, which must be ASCII so that its length is its size in bytes. */
  add(text: string): void {
    this.#size += text.length;
    if (this.#size > this.#maxMegabytes * 2 ** 20) {
      throw new Refusal(`the file would be larger than the limit of ${this.#maxMegabytes} MB`);
    }
    withPlainErrors(() => writeAll(this.#file, text));
  }

  [Symbol.dispose](): void {
    closeLocked(this.#file);
  }
}

/** The size of a file in bytes, or 0 if there is no such file. */
export function sizeOf(path: string): number {
  return statOf(path)?.size ?? 0;
}

function openLocked(path: string, expectedSize: number): Deno.FsFile {
  // The file is opened for reading too, since Windows cannot lock one that is only appended to.
  const access = { read: true, append: true, create: true };
  const file = withPlainErrors(() => Deno.openSync(path, access));
  if (tryLock(file) && sizeOf(path) === expectedSize) return file;
  file.close();
  throw new Refusal("another run is writing to it; give each run a file of its own");
}
