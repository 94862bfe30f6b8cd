import { after } from "../platform/clock.ts";
import { AwakeClock, READ_PERIOD_MS } from "./awake_clock.ts";

/**
 * A time limit that does not run while the arcade is stopped. One timer serves many requests, since
 * setting one for each would cost as much as the pipe.
 */
export class Deadline {
  readonly #clock = new AwakeClock();
  readonly #onExpired: () => void;
  #at: number | null = null;
  #cancelTimer: (() => void) | null = null;

  constructor(onExpired: () => void) {
    this.#onExpired = onExpired;
  }

  /** Reads the deadline's own clock, which runs only while a limit is set. */
  now(): number {
    return this.#clock.read();
  }

  /** Sets the limit to `ms` from now, in place of any earlier one. */
  set(ms: number): void {
    this.#at = this.#clock.read() + ms;
    if (this.#cancelTimer === null) this.#checkAfter(ms);
  }

  /** Lifts the limit, and keeps the timer for the next one. */
  clear(): void {
    this.#at = null;
  }

  close(): void {
    this.clear();
    this.#cancelTimer?.();
    this.#cancelTimer = null;
  }

  #checkAfter(ms: number): void {
    this.#cancelTimer = after(Math.min(ms, READ_PERIOD_MS), () => {
      this.#cancelTimer = null;
      if (this.#at === null) return;
      const leftMs = this.#at - this.#clock.read();
      if (leftMs > 0) this.#checkAfter(leftMs);
      else this.#onExpired();
    });
  }
}
