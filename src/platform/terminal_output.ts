/** Writing to the terminal without blocking, since blocked code cannot handle a signal. */

import { closeSync, constants, openSync, writeSync } from "node:fs";
import { now } from "./clock.ts";
import { orElse } from "./files.ts";
import { writeAll } from "./streams.ts";

/** How long the last write waits for a slow terminal. */
const LAST_WRITE_MS = 1000;
const RETRY_MS = 20;

const encoder = new TextEncoder();

export class TerminalOutput {
  readonly #onHangUp: () => void;
  #waiting: Uint8Array[] = [];
  #writing: Promise<void> | null = null;

  constructor(onHangUp: () => void) {
    this.#onHangUp = onHangUp;
  }

  /** Settles when the terminal has taken all that it has been given. */
  get idle(): Promise<void> {
    return this.#writing ?? Promise.resolve();
  }

  write(text: string): Promise<void> {
    this.#waiting.push(encoder.encode(text));
    return this.#writing ??= this.#drain();
  }

  /**
   * Drops whatever waits, and writes `text` before it returns, as an exit needs. The start of
   * `text` may be sent more than once. False if the terminal would not take it.
   */
  writeLast(text: string): boolean {
    this.#waiting = [];
    // A write that another thread is about to begin must come first.
    if (this.#writing !== null) pause();
    const descriptor = openNonBlocking();
    try {
      if (descriptor === null) writeAll(Deno.stdout, text);
      else writeInTime(descriptor, text);
      return true;
    } catch {
      return false;
    } finally {
      if (descriptor !== null) closeSync(descriptor);
    }
  }

  async #drain(): Promise<void> {
    try {
      while (this.#waiting.length > 0) {
        const waiting = this.#waiting;
        const bytes = waiting.shift()!;
        const count = await Deno.stdout.write(bytes);
        if (count < bytes.length) waiting.unshift(bytes.subarray(count));
      }
    } catch {
      this.#onHangUp();
    }
    this.#writing = null;
  }
}

/**
 * Opens the terminal anew, since the shell shares stdout and expects it to block. Only Linux does
 * that for /dev/stdout, and not after `su`. Windows has neither path.
 */
function openNonBlocking(): number | null {
  const flags = constants.O_WRONLY | constants.O_NONBLOCK | constants.O_NOCTTY;
  const open = (path: string): number | null => orElse(() => openSync(path, flags), null);
  return (Deno.build.os === "linux" ? open("/dev/stdout") : null) ?? open("/dev/tty");
}

function writeInTime(descriptor: number, text: string): void {
  for (const deadline = now() + LAST_WRITE_MS;; pause()) {
    try {
      return void writeSync(descriptor, text);
    } catch (error) {
      if ((error as { code?: string }).code !== "EAGAIN" || now() > deadline) throw error;
    }
  }
}

function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
}
