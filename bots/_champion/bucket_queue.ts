/** A priority queue for small whole keys. A key below the last one taken counts as equal to it. */
export class BucketQueue {
  readonly #first: Int32Array;
  readonly #next: Int32Array;
  readonly #items: Int32Array;
  #added = 0;
  #lowest = 0;
  #highest = 0;

  constructor(capacity: number, keys: number) {
    this.#first = new Int32Array(keys);
    this.#next = new Int32Array(capacity + 1);
    this.#items = new Int32Array(capacity + 1);
  }

  clear(): void {
    this.#first.fill(0, this.#lowest, this.#highest + 1);
    this.#added = this.#lowest = this.#highest = 0;
  }

  add(item: number, key: number): void {
    const bucket = Math.min(this.#first.length - 1, Math.max(this.#lowest, key));
    const entry = ++this.#added;
    this.#items[entry] = item;
    this.#next[entry] = this.#first[bucket];
    this.#first[bucket] = entry;
    this.#highest = Math.max(this.#highest, bucket);
  }

  /** An item with the lowest key, or -1. */
  take(): number {
    const first = this.#first;
    while (first[this.#lowest] === 0 && this.#lowest < this.#highest) this.#lowest++;
    const entry = first[this.#lowest];
    if (entry === 0) return -1;
    first[this.#lowest] = this.#next[entry];
    return this.#items[entry];
  }
}
