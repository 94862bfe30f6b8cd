import type { Trail } from "./trail.ts";

/**
 * The test that makes a solid tail safe; README.md has the proof. The spare cells are the
 * free ones off the circuit of `sure_route.ts`. However apples fall, the snake can walk those in
 * its reach without eating, and each such step draws the tail in.
 */
export class SpareCells {
  readonly #trail: Trail;
  /** By cell: the steps to it from where its flood began, or 0 if it is not reached. */
  readonly #depth: Int32Array;
  readonly #queue: Int32Array;
  #reached = 0;

  constructor(trail: Trail) {
    this.#trail = trail;
    this.#depth = new Int32Array(trail.streets.area + 1);
    this.#queue = new Int32Array(trail.streets.area + 1);
  }

  /** For a snake that eats where its head now is: whether they last until no cell is shut in. */
  suffice(): boolean {
    const trail = this.#trail;
    const { target, area } = trail.streets;
    const depth = this.#depth.fill(0);
    const free = area - trail.length;
    let fork = trail.head;
    let forced = 0;
    while (true) {
      const [one, other] = [target[2 * fork], target[2 * fork + 1]];
      if (this.#isNew(one) && this.#isNew(other)) break;
      if (!this.#isNew(one) && !this.#isNew(other)) return forced === free;
      depth[fork = this.#isNew(one) ? one : other] = ++forced;
    }
    this.#reached = 0;
    const last = this.#floodFrom(fork);
    if (last < 0) return false;
    const toTail = depth[last] - depth[fork];
    let cell = target[2 * last + Number(trail.freeIn(target[2 * last]) !== 1)];
    for (let drawnIn = 2; forced + this.#reached < free; drawnIn++) {
      if (this.#reached - toTail < drawnIn || cell === trail.head) return false;
      this.#floodFrom(cell);
      cell = trail.cellAfter(cell);
    }
    return true;
  }

  /** Returns the nearest cell reached that leads to the tail, or -1. */
  #floodFrom(start: number): number {
    const trail = this.#trail;
    const { target } = trail.streets;
    const depth = this.#depth;
    const queue = this.#queue;
    let last = -1;
    let queued = 1;
    queue[0] = start;
    for (let taken = 0; taken < queued; taken++) {
      const from = queue[taken];
      for (let link = 2 * from; link < 2 * from + 2; link++) {
        const to = target[link];
        if (this.#isNew(to)) depth[queue[queued++] = to] = depth[from] + 1;
        else if (last < 0 && trail.freeIn(to) === 1) last = from;
      }
    }
    this.#reached += queued - 1;
    return last;
  }

  #isNew(cell: number): boolean {
    return this.#depth[cell] === 0 && this.#trail.freeIn(cell) <= 0;
  }
}
