interface Bar {
  from: number;
  to: number;
  count: number;
}

/** Counts of whole numbers in at most `size` bars, which double in width when they must. */
export class Histogram {
  readonly #size: number;
  #width = 1;
  #counts = new Map<number, number>();

  constructor(size: number) {
    this.#size = size;
  }

  add(value: number): void {
    const bar = Math.floor(value / this.#width);
    this.#counts.set(bar, (this.#counts.get(bar) ?? 0) + 1);
    while (this.#span().length > this.#size) {
      const merged = new Map<number, number>();
      for (const [bar, count] of this.#counts) {
        merged.set(Math.floor(bar / 2), (merged.get(Math.floor(bar / 2)) ?? 0) + count);
      }
      this.#counts = merged;
      this.#width *= 2;
    }
  }

  get bars(): Bar[] {
    const { first, length } = this.#span();
    return Array.from({ length }, (_, index) => {
      const from = (first + index) * this.#width;
      return { from, to: from + this.#width - 1, count: this.#counts.get(first + index) ?? 0 };
    });
  }

  #span(): { first: number; length: number } {
    const first = Math.min(...this.#counts.keys());
    return { first, length: Math.max(0, Math.max(...this.#counts.keys()) - first + 1) };
  }
}
