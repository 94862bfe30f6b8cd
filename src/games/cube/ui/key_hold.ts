/** A terminal's first repeat of a held key comes within this time of the press. */
const REPEAT_DELAY_MS = 750;
/** Later repeats come closer together than this, and taps do not. */
const REPEAT_GAP_MS = 130;
/** A key that has not repeated for this long has been let go. It allows for a stutter. */
const RELEASE_MS = 250;

/**
 * Tells taps from a held key, which a terminal shows only as the same key again and again. A key
 * that may be the first repeat counts as a tap only once no second repeat has followed it.
 */
export class KeyHold {
  /** This is null until the first key, since the key that opened the page may still be down. */
  #key: string | null = null;
  #pressedAt: number;
  #lastAt: number;
  #phase: "idle" | "unsure" | "held" = "idle";

  constructor(now: number) {
    this.#pressedAt = this.#lastAt = now;
  }

  /** How long the key has been held, or 0 if none is held. */
  get heldMs(): number {
    return this.#phase === "held" ? this.#lastAt - this.#pressedAt : 0;
  }

  /** The time at which `settle` may next find a tap, or null if nothing is pending. */
  get settlesAt(): number | null {
    if (this.#phase === "idle") return null;
    return this.#lastAt + (this.#phase === "held" ? RELEASE_MS : REPEAT_GAP_MS);
  }

  /** Notes a key, and returns how many taps have become certain. */
  press(key: string, now: number): number {
    const same = key === (this.#key ?? key);
    const taps = this.settle(same ? now : Infinity);
    const mayRepeat = same && now - this.#lastAt <= REPEAT_DELAY_MS;
    [this.#key, this.#lastAt] = [key, now];
    if (mayRepeat) {
      this.#phase = this.#phase === "idle" ? "unsure" : "held";
      return taps;
    }
    this.#pressedAt = now;
    return taps + 1;
  }

  /** Notes that no key has come until `now`, and returns how many taps have become certain. */
  settle(now: number): number {
    if (this.settlesAt === null || now < this.settlesAt) return 0;
    const taps = this.#phase === "unsure" ? 1 : 0;
    this.#phase = "idle";
    this.#pressedAt = this.#lastAt;
    return taps;
  }
}
