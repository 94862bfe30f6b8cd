import { dirname, join } from "node:path";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { MachineFailure, Refusal } from "../core/refusal.ts";
import { isOutOfHandles, TOO_FEW_HANDLES } from "./requirements.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EISDIR: "it is a folder",
  ENOTDIR: "a file stands where a folder should be",
  EEXIST: "a file of that name is in the way",
};

/** The system has no file handle to spare, which is the fault of no file and no bot. */
export class OutOfHandles extends MachineFailure {
  constructor() {
    super(TOO_FEW_HANDLES);
  }
}

/** Runs `action`, and turns any system error into a refusal in plain words. */
export function withPlainErrors<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    refuse(error);
  }
}

/** Throws a system error that has been caught as a refusal in plain words. */
export function refuse(error: unknown): never {
  if (error instanceof Refusal || !(error instanceof Error)) throw error;
  if (isOutOfHandles(error)) throw new OutOfHandles();
  throw new Refusal(CAUSES[(error as { code?: string }).code ?? ""] ?? error.message);
}

/** Makes `folder` and the folders above it. */
export function makeFolder(folder: string, mode?: number): void {
  try {
    Deno.mkdirSync(folder, { recursive: true, mode });
  } catch (error) {
    refuse(error instanceof Deno.errors.AlreadyExists ? new Refusal(CAUSES.ENOTDIR) : error);
  }
}

/** The result of `action`, or `fallback` if it throws anything. */
export function orElse<T>(action: () => T, fallback: T): T {
  try {
    return action();
  } catch {
    return fallback;
  }
}

export function exists(path: string): boolean {
  return orElse(() => Boolean(Deno.lstatSync(path)), false);
}

/** Describes what `path` leads to. Returns null if nothing is there, or it cannot be reached. */
export function statOf(path: string): Deno.FileInfo | null {
  return orElse(() => Deno.statSync(path), null);
}

export function isFile(path: string): boolean {
  return statOf(path)?.isFile ?? false;
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory ?? false;
}

/** `path` with its links followed, if it exists. */
export function canonical(path: string): string {
  return orElse(() => Deno.realPathSync(path), path);
}

/** The paths of the files in `folder` that are not hidden, by name. A missing folder has none. */
export function listFiles(folder: string): string[] {
  return entriesOf(folder)
    .filter(({ name }) => !name.startsWith("."))
    .map(({ name }) => join(folder, name))
    .filter(isFile)
    .sort();
}

/** Lists `folder`. One that cannot be read has no entries. */
export function entriesOf(folder: string): Deno.DirEntry[] {
  try {
    return [...Deno.readDirSync(folder)];
  } catch (error) {
    return isOutOfHandles(error) ? refuse(error) : [];
  }
}

export function readBytes(path: string): Uint8Array<ArrayBuffer> {
  return withPlainErrors(() => Deno.readFileSync(path));
}

/** Reads a text file. It is UTF-8, unless a byte-order mark says otherwise. */
export function readText(path: string, maxMegabytes: number): string {
  return decodeText(withPlainErrors(() => {
    const { isFile, isDirectory, size } = Deno.statSync(path);
    if (!isFile) throw new Refusal(isDirectory ? CAUSES.EISDIR : "it is not an ordinary file");
    if (size > maxMegabytes * 2 ** 20) {
      throw new Refusal(`the file is larger than the limit of ${maxMegabytes} MB`);
    }
    return Deno.readFileSync(path);
  }));
}

/** Decodes `bytes` as their byte-order mark says, or else as UTF-8. Invalid text is refused. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? "utf-8";
  // Deno's own decoder needs three times the memory for a large file.
  const decoder = new TextDecoder(encoding, { fatal: true });
  // As a stream, a file whose writer was killed in the middle of a character loses only that one.
  const text = orElse(() => decoder.decode(bytes, { stream: true }), null);
  // UTF-16 without its mark passes for UTF-8 with a zero in every other byte.
  if (text !== null && !text.slice(0, 2).includes("\0")) return text;
  throw new Refusal(`it is not valid ${encoding.toUpperCase()} text; save it as UTF-8`);
}

/** `folder/stem.json`, numbered if that name is taken. */
export function freePath(folder: string, stem: string): string {
  for (let copy = 1;; copy++) {
    const path = join(folder, copy === 1 ? `${stem}.json` : `${stem}-${copy}.json`);
    if (!exists(path)) return path;
  }
}

/** Writes a file that does not exist yet, and never one that does. */
export function createFile(path: string, text: string): void {
  makeFolder(dirname(path));
  withPlainErrors(() => Deno.writeTextFileSync(path, text, { createNew: true }));
}

export function removeFile(path: string): void {
  withPlainErrors(() => Deno.removeSync(path));
}

/** Removes a file or a folder of our own, which may be gone already. */
export function removeQuietly(path: string): void {
  orElse(() => Deno.removeSync(path, { recursive: true }), undefined);
}
