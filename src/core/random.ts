/** Seeded randomness (xoshiro128**) that gives the same numbers on every machine. */
export class Random {
  readonly #words: Uint32Array;

  /** Continues the sequence from the state that `save` returned. */
  constructor(words: readonly number[]) {
    this.#words = Uint32Array.from(words);
  }

  /** Starts a sequence from `seed`. Each `stream` of one seed is an independent sequence. */
  static fromSeed(seed: number, stream = 0): Random {
    const high = scramble(Math.floor(seed / 2 ** 32) ^ scramble(stream + 1));
    return new Random([1, 2, 3, 4].map((lane) => scramble(scramble(seed + lane * GOLDEN) ^ high)));
  }

  save(): number[] {
    return [...this.#words];
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const words = this.#words;
    const result = Math.imul(rotate(Math.imul(words[1], 5), 7), 9) >>> 0;
    const shifted = words[1] << 9;
    words[2] ^= words[0];
    words[3] ^= words[1];
    words[1] ^= words[2];
    words[0] ^= words[3];
    words[2] ^= shifted;
    words[3] = rotate(words[3], 11);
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
