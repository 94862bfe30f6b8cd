import { join } from "node:path";
import { Refusal } from "../core/refusal.ts";
import { now, sleep } from "./clock.ts";
import { makeFolder, orElse, withPlainErrors } from "./files.ts";

/** The timeout for one holder of the lock. It is ample, since a write takes milliseconds. */
const TIMEOUT_MS = 2000;
const RETRY_MS = 10;

/** The holder that last timed out in each folder, so that the next write fails without waiting. */
const stuckHolders = new Map<string, number>();

/**
 * Runs `change` while holding the lock on `folder`. The lock is on a file of its own, because a
 * data file is replaced by renaming, which would lose a lock on it.
 */
export async function withLock<T>(folder: string, change: () => T): Promise<T> {
  makeFolder(folder);
  using lock = withPlainErrors(() =>
    Deno.openSync(join(folder, ".lock"), { write: true, create: true })
  );
  let holder: number | null = null;
  let deadline = 0;
  while (!withPlainErrors(() => lock.tryLockSync(true))) {
    const takenAt = Number(withPlainErrors(() => lock.statSync()).mtime);
    if (takenAt !== holder) [holder, deadline] = [takenAt, now() + TIMEOUT_MS];
    if (now() >= deadline || stuckHolders.get(folder) === holder) {
      stuckHolders.set(folder, holder);
      throw new Refusal("another program holds the data folder's .lock");
    }
    await sleep(RETRY_MS);
  }
  stuckHolders.delete(folder);
  // Truncating sets the file's time, by which waiting programs tell one holder from the next.
  withPlainErrors(() => lock.truncateSync());
  return change();
}

/** Takes the lock on `folder` until it is disposed of, or refuses with `ifTaken`. */
export function holdLock(folder: string, ifTaken: string): Disposable {
  makeFolder(folder);
  const lock = withPlainErrors(() =>
    Deno.openSync(join(folder, ".running"), { write: true, create: true })
  );
  if (tryLock(lock)) return { [Symbol.dispose]: () => closeLocked(lock) };
  lock.close();
  throw new Refusal(ifTaken);
}

/** Whether `file` is now ours. On a file system that has no locks, it is used without one. */
export function tryLock(file: Deno.FsFile): boolean {
  return orElse(() => file.tryLockSync(true), true);
}

export function closeLocked(file: Deno.FsFile): void {
  // The lock is released first, or a child that another thread has just forked would keep it.
  orElse(() => file.unlockSync(), undefined);
  file.close();
}
