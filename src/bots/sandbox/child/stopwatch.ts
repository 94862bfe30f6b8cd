import { STOP_MS } from "../../awake_clock.ts";
import type { Outbox } from "./outbox.ts";

// Kept before a bot can replace them. The coarse clock costs a third of the fine one.
const coarseNow = Date.now;
const fineNow = performance.now.bind(performance);

/**
 * Times the moves of one request. The bot holds this thread, so only the watchdog can tell thinking
 * from a stop of the whole process: where its clock has fallen behind, its reading counts.
 */
export class Stopwatch {
  readonly #outbox: Outbox<unknown>;
  readonly #began = fineNow();
  readonly #awakeAtBegin: number;
  #lapBegan = coarseNow();
  #awakeAtLap: number;

  constructor(outbox: Outbox<unknown>) {
    this.#outbox = outbox;
    this.#awakeAtBegin = this.#awakeAtLap = outbox.awakeMs;
  }

  get totalMs(): number {
    return withoutStops(fineNow() - this.#began, this.#outbox.awakeMs - this.#awakeAtBegin);
  }

  /** The time since the last lap, to a millisecond. */
  lap(): number {
    const time = coarseNow();
    if (time === this.#lapBegan) return 0;
    const { awakeMs } = this.#outbox;
    const lapMs = withoutStops(time - this.#lapBegan, awakeMs - this.#awakeAtLap);
    this.#lapBegan = time;
    this.#awakeAtLap = awakeMs;
    // The date can jump, and the fine clock cannot.
    return Math.min(lapMs, fineNow() - this.#began);
  }
}

function withoutStops(elapsedMs: number, awakeMs: number): number {
  // The watchdog's count wraps round at 32 bits.
  const ranMs = awakeMs >>> 0;
  return elapsedMs - ranMs > STOP_MS ? ranMs : elapsedMs;
}
