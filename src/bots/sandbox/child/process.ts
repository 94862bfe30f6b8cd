/** What every sandboxed process does, whether it runs one bot or whole games. */

import { LineReader } from "../../../platform/streams.ts";
import { COMMONJS_FLAG } from "../protocol.ts";
import { guardBuiltins } from "./builtin_guards.ts";
import type { Outbox } from "./outbox.ts";

// Kept before a bot can replace them.
const { setImmediate } = globalThis;
const read = Deno.stdin.readSync.bind(Deno.stdin);
export const exit: (status: number) => never = Deno.exit;

/** To be awaited before any bot is loaded. */
export async function prepareProcess(outbox: Outbox<unknown>): Promise<void> {
  const watchdog = new Worker(new URL("./watchdog.ts", import.meta.url), { type: "module" });
  watchdog.postMessage(outbox.shared);
  await new Promise((resolve) => watchdog.onmessage = resolve);
  await guardBuiltins(Deno.args.at(-1) === COMMONJS_FLAG);
  // These need no permission: the first two write to disk, and a worker could outlast a move.
  for (const name of ["caches", "localStorage", "Worker"]) Reflect.deleteProperty(globalThis, name);
  addEventListener("unload", () => outbox.send(null));
}

/** The lines that the arcade sends, until it closes the pipe. Waiting for one blocks the thread. */
export function* requestLines(): Generator<string> {
  const lines = new LineReader(Infinity);
  const buffer = new Uint8Array(2 ** 16);
  for (let count = read(buffer); count !== null; count = read(buffer)) {
    yield* lines.feed(buffer.subarray(0, count));
  }
}

/** Rejections that nobody awaits are reported only by the event loop, which reading blocks. */
export function nextTick(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
