import type { Trail } from "./trail.ts";

/**
 * The free cells that the head is not walled off from, whichever way the streets run. By the
 * default rules the next apple falls there, so a small room keeps apples near.
 */
export class Room {
  /** By cell: 1 if it was in the room at the last `survey`. */
  readonly holds: Uint8Array;
  readonly #trail: Trail;
  readonly #beside: Int32Array;
  readonly #queue: Int32Array;

  /** `beside` is a `besideTable`. */
  constructor(trail: Trail, beside: Int32Array) {
    this.#trail = trail;
    this.#beside = beside;
    this.holds = new Uint8Array(trail.streets.area + 1);
    this.#queue = new Int32Array(trail.streets.area + 1);
  }

  /** Returns the room's size, once the snake has `grown` by that many cells. */
  survey(grown: number): number {
    const { enteredAt, now, length, head, isSolid } = this.#trail;
    const gone = now - length - grown + Number(isSolid);
    const holds = this.holds.fill(0);
    const beside = this.#beside;
    const queue = this.#queue;
    let queued = 1;
    queue[0] = head;
    for (let taken = 0; taken < queued; taken++) {
      const first = 4 * queue[taken];
      for (let link = first; link < first + 4; link++) {
        const cell = beside[link];
        if (holds[cell] === 0 && enteredAt[cell] <= gone) holds[queue[queued++] = cell] = 1;
      }
    }
    return queued - 1;
  }

  /** Whether an apple that has just fallen shows that apples fall anywhere. */
  lacks(apple: number): boolean {
    return this.survey(0) > 0 && this.holds[apple] === 0;
  }
}
