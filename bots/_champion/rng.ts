/** A fixed run of numbers that look random (xorshift), so that a game alone always repeats. */
export class Rng {
  #state = 0x2545f491;

  /** From 0 up to 1. */
  fraction(): number {
    let state = this.#state;
    state ^= state << 13;
    state ^= state >>> 17;
    this.#state = state ^= state << 5;
    return (state >>> 8) / 0x1000000;
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }
}
