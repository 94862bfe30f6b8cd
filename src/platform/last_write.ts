/** The last write to a terminal, which must end even if the terminal has stopped reading. */

import type * as NodeFiles from "node:fs";
import { now } from "./clock.ts";
import { orElse } from "./files.ts";
import type { OutputQueue } from "./output_queue.ts";
import { writeAll } from "./streams.ts";

/** How long the last write waits for a slow terminal. */
const LAST_WRITE_MS = 1000;
const RETRY_MS = 20;

/** Deno's own files cannot be made non-blocking. Importing Node's would delay the first screen. */
function nodeFiles(): typeof NodeFiles {
  return process.getBuiltinModule("node:fs");
}

/**
 * Drops what waits in `queue`, and writes `text` before it returns, as an exit needs. The start of
 * `text` may be sent more than once. Returns false if the terminal would not take it.
 */
export function writeLast(queue: OutputQueue, text: string): boolean {
  // The pause lets a write that another thread is about to begin come first.
  if (queue.clear()) pause();
  const descriptor = openNonBlocking();
  try {
    if (descriptor === null) writeAll(Deno.stdout, text);
    else writeInTime(descriptor, text);
    return true;
  } catch {
    return false;
  } finally {
    if (descriptor !== null) nodeFiles().closeSync(descriptor);
  }
}

/**
 * Opens the terminal again as non-blocking, since the shell shares stdout and expects it to block.
 * /dev/stdout opens afresh only on Linux, and not after `su`. Windows has neither path.
 */
function openNonBlocking(): number | null {
  const { constants, openSync } = nodeFiles();
  const flags = constants.O_WRONLY | constants.O_NONBLOCK | constants.O_NOCTTY;
  const open = (path: string): number | null => orElse(() => openSync(path, flags), null);
  return (Deno.build.os === "linux" ? open("/dev/stdout") : null) ?? open("/dev/tty");
}

function writeInTime(descriptor: number, text: string): void {
  for (const deadline = now() + LAST_WRITE_MS;; pause()) {
    try {
      return void nodeFiles().writeSync(descriptor, text);
    } catch (error) {
      if ((error as { code?: string }).code !== "EAGAIN" || now() > deadline) throw error;
    }
  }
}

function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
}
