/** What a stored score says of the true one. */
export const EXACT = 0, AT_LEAST = 1, AT_MOST = 2;
export const NO_MOVE = 4;

/** Hints are five fields of three bits: the best reply to each of four moves, and the best move. */
export const NO_HINTS = 0o44444;
export const BEST_MOVE = 4;

export function hintAt(hints: number, field: number): number {
  return (hints >> 3 * field) & 7;
}

export function withHint(hints: number, field: number, move: number): number {
  return hints & ~(7 << 3 * field) | move << 3 * field;
}

/** A body records the way that it came, so a position is known by the turns that led to it. */
export function nextKey(key: number, myHead: number, rivalHead: number): number {
  const mixed = Math.imul(key ^ (key >>> 15), 0x2c1b3c6d) + (myHead << 12) + rivalHead;
  return Math.imul(mixed ^ (mixed >>> 13), 0x9e3779b1);
}

const KEY = 0, HINTS = 1, LABEL = 2, SCORE = 3, SLOT_SIZE = 4;
const MAX_SLOT_BITS = 20;

/** The transposition table. It carries results to the next depth, and to the next turn. */
export class Table {
  private readonly slots: Int32Array;
  private readonly shift: number;
  private era = 0;

  constructor(nodes: number) {
    const bits = Math.max(8, Math.min(MAX_SLOT_BITS, Math.ceil(Math.log2(nodes))));
    this.slots = new Int32Array(SLOT_SIZE << bits);
    this.shift = 32 - bits;
  }

  /** Outdates every score. The hints stay, since they are still good guesses. */
  forgetScores(): void {
    this.era++;
  }

  hints(key: number): number {
    const slot = this.slotOf(key);
    return this.slots[slot + KEY] === key ? this.slots[slot + HINTS] : NO_HINTS;
  }

  /** Whether the stored score can stand for a search of this depth between these bounds. */
  settles(key: number, depth: number, alpha: number, beta: number): boolean {
    const { slots } = this;
    const slot = this.slotOf(key);
    const label = slots[slot + LABEL];
    if (slots[slot + KEY] !== key || label >> 10 !== this.era) return false;
    if ((label >> 2 & 0xff) < depth) return false;
    const bound = label & 3, score = slots[slot + SCORE];
    return bound === EXACT || (bound === AT_LEAST ? score >= beta : score <= alpha);
  }

  score(key: number): number {
    return this.slots[this.slotOf(key) + SCORE];
  }

  store(key: number, hints: number, depth: number, bound: number, score: number): void {
    const { slots } = this;
    const slot = this.slotOf(key);
    slots[slot + KEY] = key;
    slots[slot + HINTS] = hints;
    slots[slot + LABEL] = this.era << 10 | depth << 2 | bound;
    slots[slot + SCORE] = score;
  }

  private slotOf(key: number): number {
    return SLOT_SIZE * (key >>> this.shift);
  }
}
