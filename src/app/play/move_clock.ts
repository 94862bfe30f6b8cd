import { after, now } from "../../platform/clock.ts";

/** The time that people have for each move of a game of turns. */
export class MoveClock {
  readonly #limitMs: number;
  readonly #onExpiry: () => void;
  #expiresAt = 0;
  /** When the clock was paused, or null while it runs. */
  #pausedAt: number | null = null;
  #cancelTimer = (): void => {};

  /** The clock starts at once. */
  constructor(limitMs: number, onExpiry: () => void) {
    this.#limitMs = limitMs;
    this.#onExpiry = onExpiry;
    this.restart();
  }

  get leftMs(): number {
    return Math.max(0, this.#expiresAt - (this.#pausedAt ?? now()));
  }

  /** Gives the next move its whole time. */
  restart(): void {
    this.#setLeft(this.#limitMs, this.#pausedAt !== null);
  }

  setPaused(isPaused: boolean): void {
    if (isPaused !== (this.#pausedAt !== null)) this.#setLeft(this.leftMs, isPaused);
  }

  #setLeft(leftMs: number, isPaused: boolean): void {
    const time = now();
    this.#expiresAt = time + leftMs;
    this.#pausedAt = isPaused ? time : null;
    this.#cancelTimer();
    if (!isPaused) this.#cancelTimer = after(leftMs, this.#onExpiry);
  }
}
