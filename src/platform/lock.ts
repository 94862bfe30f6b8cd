import { join } from "node:path";
import { Refusal } from "../core/refusal.ts";
import { now, sleep } from "./clock.ts";
import { attempt, makeFolder } from "./files.ts";

/** A write holds the lock for milliseconds, so one holder that keeps it this long is stuck. */
const TIMEOUT_MS = 2000;
const RETRY_MS = 10;

/** By folder, the holder that last timed out. The next write does not wait for it again. */
const stuckHolders = new Map<string, number>();

/**
 * Runs `change` while no other arcade changes `folder`. The lock is a file of its own, because a
 * rename would take a data file's lock away with the file.
 */
export async function withLock<T>(folder: string, change: () => T): Promise<T> {
  makeFolder(folder);
  using lock = attempt(() => Deno.openSync(join(folder, ".lock"), { write: true, create: true }));
  let holder: number | null = null;
  let deadline = 0;
  while (!attempt(() => lock.tryLockSync(true))) {
    const takenAt = Number(attempt(() => lock.statSync()).mtime);
    if (takenAt !== holder) [holder, deadline] = [takenAt, now() + TIMEOUT_MS];
    if (now() >= deadline || stuckHolders.get(folder) === holder) {
      stuckHolders.set(folder, holder);
      throw new Refusal("another program holds the data folder's .lock");
    }
    await sleep(RETRY_MS);
  }
  stuckHolders.delete(folder);
  // This sets the file's time, by which those who wait tell one holder from the next.
  attempt(() => lock.truncateSync());
  return change();
}
