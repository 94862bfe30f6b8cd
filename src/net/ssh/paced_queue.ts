import { after } from "../../platform/clock.ts";
import { type Rate, TokenBucket } from "../token_bucket.ts";

/** A rate-limited queue, which passes its items to a handler in order. */
export class PacedQueue<Item> {
  readonly waiting: Item[] = [];
  readonly #bucket: TokenBucket;
  readonly #intervalMs: number;
  readonly #handle: (item: Item) => void;
  #cancelTimer = (): void => {};

  constructor(rate: Rate, handle: (item: Item) => void) {
    this.#bucket = new TokenBucket(rate);
    this.#intervalMs = 1000 / rate.perSecond;
    this.#handle = handle;
  }

  push(item: Item): void {
    if (this.waiting.push(item) === 1) this.#handOn();
  }

  clear(): void {
    this.waiting.length = 0;
    this.#cancelTimer();
  }

  #handOn(): void {
    while (this.waiting.length > 0 && this.#bucket.take(1)) this.#handle(this.waiting.shift()!);
    if (this.waiting.length > 0) this.#cancelTimer = after(this.#intervalMs, () => this.#handOn());
  }
}
