/** How long a served bot's answers took, in whole milliseconds. */
export interface Latency {
  meanMs: number;
  slowestMs: number;
}

/** Adds up the times of one game's answers. */
export class LatencyTally {
  #count = 0;
  #totalMs = 0;
  #slowestMs = 0;

  add(ms: number): void {
    this.#count++;
    this.#totalMs += ms;
    this.#slowestMs = Math.max(this.#slowestMs, ms);
  }

  /** Null if there has been no answer. */
  get latency(): Latency | null {
    if (this.#count === 0) return null;
    return {
      meanMs: Math.round(this.#totalMs / this.#count),
      slowestMs: Math.round(this.#slowestMs),
    };
  }
}
