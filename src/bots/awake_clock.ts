import { now } from "../platform/clock.ts";

/** How often an `AwakeClock` must be read while it is timing something. */
export const READ_PERIOD_MS = 15;
/** A longer gap between two readings means that the process was stopped, or busy with other work. */
const LONGEST_GAP_MS = 2 * READ_PERIOD_MS;

/**
 * Counts the milliseconds for which this thread has been able to watch a bot. A laptop's sleep, or
 * a long write to the disk, is left out, so that a bot is never charged for it.
 */
export class AwakeClock {
  #lastRead = now();
  #awakeMs = 0;

  read(): number {
    const time = now();
    this.#awakeMs += Math.min(time - this.#lastRead, LONGEST_GAP_MS);
    this.#lastRead = time;
    return this.#awakeMs;
  }

  /** Leaves out the time since the last reading. */
  skip(): void {
    this.#lastRead = now();
  }
}
