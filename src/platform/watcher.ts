import { statOf } from "./files.ts";

/** Paths are polled, since editors save by writing, renaming or replacing, and events miss some. */
const POLL_MS = 150;

/** Watches files, and reports when one has been saved. */
export class Watcher implements Disposable {
  readonly #stamps = new Map<string, string>();
  readonly #timer: ReturnType<typeof setInterval>;
  #changing = false;

  /** `onSave` is called at the first poll with no further change, when the save is complete. */
  constructor(onSave: () => void) {
    this.#timer = setInterval(() => {
      const changed = [...this.#stamps].filter(([path, stamp]) => stampOf(path) !== stamp);
      for (const [path] of changed) this.#stamps.set(path, stampOf(path));
      if (this.#changing && changed.length === 0) onSave();
      this.#changing = changed.length > 0;
    }, POLL_MS);
  }

  add(path: string): void {
    if (!this.#stamps.has(path)) this.#stamps.set(path, stampOf(path));
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
  }
}

/** How many ms ago anything about `path` last changed. A file that is gone has just changed. */
export function ageOf(path: string): number {
  const stat = statOf(path);
  return stat === null ? 0 : Math.max(0, Date.now() - Number(stat.ctime ?? stat.mtime));
}

/** A text that changes when the file at `path` is saved. */
export function stampOf(path: string): string {
  const stat = statOf(path);
  return stat === null ? "" : `${stat.mtime?.getTime()} ${stat.size} ${stat.ino}`;
}
