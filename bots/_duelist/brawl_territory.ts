import type { BrawlClock } from "./brawl_clock.ts";
import { type Field, NEVER } from "./field.ts";

/** A cell is worth the steps for which it stays open, up to this many. */
const HORIZON = 80;
/** What all of the board is worth, in apples. */
const BOARD_WORTH = 40;
/** What being the longer snake is worth, which wins a head-on, and each cell of a lead up to `LEAD`. */
const LONGER = 3;
const PER_CELL = 0.3;
const LEAD = 6;

/** Judges a position in a brawl by the cells that each head reaches first, and by their lengths. */
export class BrawlTerritory {
  /** The cells that the last judgement visited. */
  cost = 0;
  readonly #field: Field;
  readonly #clock: BrawlClock;
  readonly #freeAt: Int32Array;
  readonly #queue: Int32Array;
  /** For each cell of the queue, the index of the snake that has claimed it. */
  readonly #claimedBy: Uint8Array;

  constructor(field: Field, clock: BrawlClock) {
    this.#field = field;
    this.#clock = clock;
    this.#freeAt = field.freeAt.slice();
    this.#queue = field.freeAt.slice();
    this.#claimedBy = new Uint8Array(field.freeAt.length);
  }

  judge(): number {
    const { me, rival, bystanders } = this.#field;
    if (rival === null) return 0;
    // A cell that two heads reach at once goes to the longer snake, and with equals to the rival.
    const runners = [rival, ...bystanders, me].sort((a, b) => b.length - a.length);
    const worths = this.#spread(runners.map(({ head }) => head));
    const [mine, theirs] = [me, rival].map((runner) => worths[runners.indexOf(runner)]);
    const lead = Math.max(-LEAD, Math.min(LEAD, me.length - rival.length));
    return BOARD_WORTH * (mine - theirs) / (mine + theirs + 1) +
      LONGER * Math.sign(lead) + PER_CELL * lead;
  }

  /** Floods from all `heads` at once, and returns the worth of the cells that each one claims. */
  #spread(heads: number[]): number[] {
    const { exits, me } = this.#field;
    const { shutAt } = this.#clock;
    const [freeAt, queue, claimedBy] = [this.#freeAt, this.#queue, this.#claimedBy];
    const worths = heads.map(() => 0);
    freeAt.set(this.#field.freeAt);
    queue.set(heads);
    claimedBy.set([...heads.keys()]);
    let queued = heads.length;
    for (let taken = 0, time = me.time + 1; taken < queued; time++) {
      const tailSteps = this.#clock.tailSteps(time);
      for (const end = queued; taken < end; taken++) {
        const snake = claimedBy[taken];
        for (let side = 0; side < 4; side++) {
          const next = exits[4 * queue[taken] + side];
          if (freeAt[next] > tailSteps || shutAt[next] < time) continue;
          freeAt[next] = NEVER;
          worths[snake] += Math.min(shutAt[next] - time + 1, HORIZON);
          claimedBy[queued] = snake;
          queue[queued++] = next;
        }
      }
    }
    this.cost = queued;
    return worths;
  }
}
