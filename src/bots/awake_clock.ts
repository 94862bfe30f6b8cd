import { now } from "../platform/clock.ts";

/** How often an `AwakeClock` must be read while it is timing something. */
export const READ_PERIOD_MS = 15;
/** A longer gap between two readings means that the process was not running. */
export const STOP_MS = 100;

/** Milliseconds for which this process has run: a stop, such as a laptop's sleep, is left out. */
export class AwakeClock {
  #lastRead = now();
  #awakeMs = 0;

  read(): number {
    const time = now();
    if (time - this.#lastRead <= STOP_MS) this.#awakeMs += time - this.#lastRead;
    this.#lastRead = time;
    return this.#awakeMs;
  }

  /** Leaves out the time since the last reading. */
  skip(): void {
    this.#lastRead = now();
  }
}
