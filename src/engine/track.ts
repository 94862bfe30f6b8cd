import { Refusal } from "../core/refusal.ts";

/**
 * A track as JSON. `order` names `actions` by index, in base 26 with the last digit in lower case,
 * and a number after one repeats it: `a3b` is the first action three times, then the second.
 */
export interface PackedTrack {
  actions: unknown[];
  order: string;
}

/** One seat's actions, step by step; null is no input. Runs of one action are kept as one entry. */
export class Track {
  length = 0;
  readonly #actions: unknown[] = [];
  readonly #codeOf = new Map<unknown, number>();
  /** For each run, its action's index and the step that it starts at. */
  readonly #codes: number[] = [];
  readonly #starts: number[] = [];
  #last: unknown;
  #cursor = 0;

  static unpack({ actions, order }: PackedTrack): Track {
    const track = new Track();
    actions.forEach((action) => track.#actions.push(action));
    const run = /([A-Z]{0,5}[a-z])([1-9]\d{0,9})?/y;
    while (run.lastIndex < order.length) {
      const [, letters = "", count = "1"] = run.exec(order) ?? [];
      let code = 0;
      for (let i = 0; i < letters.length; i++) code = code * 26 + (letters.charCodeAt(i) & 31) - 1;
      if (letters === "" || code >= actions.length) {
        throw new Refusal(`step ${track.length}: the recorded action cannot be read`);
      }
      track.#extend(code, Number(count));
    }
    return track;
  }

  add(action: unknown): void {
    if (action === this.#last && this.length > 0) {
      this.length++;
      return;
    }
    this.#last = action;
    const key = typeof action === "object" && action !== null ? JSON.stringify(action) : action;
    let code = this.#codeOf.get(key);
    if (code === undefined) this.#codeOf.set(key, code = this.#actions.push(action) - 1);
    this.#extend(code, 1);
  }

  /** Returns the action of step `index`. It is quickest when the steps are read in order. */
  at(index: number): unknown {
    const starts = this.#starts;
    while (starts[this.#cursor] > index) this.#cursor--;
    while (this.#cursor + 1 < starts.length && starts[this.#cursor + 1] <= index) this.#cursor++;
    return this.#actions[this.#codes[this.#cursor]];
  }

  pack(): PackedTrack {
    const runs = this.#codes.map((code, run) => {
      const count = (this.#starts[run + 1] ?? this.length) - this.#starts[run];
      let letters = String.fromCharCode(97 + code % 26);
      while ((code = Math.floor(code / 26)) > 0) {
        letters = String.fromCharCode(65 + code % 26) + letters;
      }
      return count > 1 ? letters + count : letters;
    });
    return { actions: this.#actions, order: runs.join("") };
  }

  #extend(code: number, count: number): void {
    if (this.#codes.at(-1) !== code) {
      this.#codes.push(code);
      this.#starts.push(this.length);
    }
    this.length += count;
  }
}
