import type { GuardedHost } from "./host.ts";

/** If the watchdog's clock has fallen this far behind, the whole process was stopped. */
const STOP_MS = 100;

// This is kept before a bot can replace it. It costs a fraction of the host's finer clock.
const coarseNow = Date.now;

/**
 * Times the moves of one request. The bot holds this thread, so only the watchdog can tell thinking
 * from a stop of the whole process: where its clock has fallen behind, its reading counts.
 */
export class Stopwatch {
  readonly #host: GuardedHost;
  #began = 0;
  #awakeAtBegin = 0;
  #lapBegan = 0;
  #awakeAtLap = 0;

  constructor(host: GuardedHost) {
    this.#host = host;
  }

  start(): void {
    this.#began = this.#host.now();
    this.#lapBegan = coarseNow();
    this.#awakeAtBegin = this.#awakeAtLap = this.#host.awakeMs();
  }

  get totalMs(): number {
    const elapsedMs = this.#host.now() - this.#began;
    if (elapsedMs <= STOP_MS) return elapsedMs;
    return withoutStops(elapsedMs, this.#host.awakeMs() - this.#awakeAtBegin);
  }

  /** The time since the last lap, to a millisecond. */
  lap(): number {
    const time = coarseNow();
    if (time === this.#lapBegan) return 0;
    const awakeMs = this.#host.awakeMs();
    const lapMs = withoutStops(time - this.#lapBegan, awakeMs - this.#awakeAtLap);
    this.#lapBegan = time;
    this.#awakeAtLap = awakeMs;
    // The date can jump, and the finer clock cannot.
    return Math.min(lapMs, this.#host.now() - this.#began);
  }
}

function withoutStops(elapsedMs: number, awakeMs: number): number {
  // The watchdog's count wraps round at 32 bits.
  const ranMs = awakeMs >>> 0;
  return elapsedMs - ranMs > STOP_MS ? ranMs : elapsedMs;
}
