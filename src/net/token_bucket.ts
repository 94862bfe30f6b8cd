import { now } from "../platform/clock.ts";

export interface Rate {
  perSecond: number;
  burst: number;
}

/** A rate limiter that allows a burst. */
export class TokenBucket {
  readonly #rate: Rate;
  #left: number;
  #countedAt = now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  /** Takes `amount` if that much is left, and says whether it did. */
  take(amount: number): boolean {
    const { perSecond, burst } = this.#rate;
    const time = now();
    this.#left = Math.min(burst, this.#left + (time - this.#countedAt) * perSecond / 1000);
    this.#countedAt = time;
    if (this.#left < amount) return false;
    this.#left -= amount;
    return true;
  }
}
