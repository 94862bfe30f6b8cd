/** Seeded randomness (xoshiro128**) that gives the same numbers on every machine. */
export class Random {
  /** The four words of the state. They are fields, since a typed array is slow to make. */
  #a = 0;
  #b = 0;
  #c = 0;
  #d = 0;

  /** Continues the sequence from the state that `save` returned. */
  constructor(words: readonly number[]) {
    this.#a = words[0] | 0;
    this.#b = words[1] | 0;
    this.#c = words[2] | 0;
    this.#d = words[3] | 0;
  }

  /** Starts a sequence from `seed`. Each `stream` of one seed is an independent sequence. */
  static fromSeed(seed: number, stream = 0): Random {
    const high = scramble(Math.floor(seed / 2 ** 32) ^ scramble(stream + 1));
    return new Random([1, 2, 3, 4].map((lane) => scramble(scramble(seed + lane * GOLDEN) ^ high)));
  }

  save(): number[] {
    return [this.#a, this.#b, this.#c, this.#d].map((word) => word >>> 0);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const result = Math.imul(rotate(Math.imul(this.#b, 5), 7), 9) >>> 0;
    const shifted = this.#b << 9;
    this.#c ^= this.#a;
    this.#d ^= this.#b;
    this.#b ^= this.#c;
    this.#a ^= this.#d;
    this.#c ^= shifted;
    this.#d = rotate(this.#d, 11);
    return result / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Shuffles `items` in place, and returns them. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}

const GOLDEN = 0x9e3779b9;

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return (word ^ (word >>> 15)) >>> 0;
}
