import type { Room } from "./room.ts";
import type { Trail } from "./trail.ts";
import type { Weights } from "./weights.ts";

/**
 * Spreads from the head a step at a time while the tail draws in. It supposes that the snake can
 * wait anywhere for a cell to come free, so its times are lower bounds.
 */
export class Flood {
  /** Cells visited so far, for the planner's budget. */
  nodes = 0;
  readonly #trail: Trail;
  readonly #reached: Uint8Array;
  readonly #queue: Int32Array;
  /** By time: the cell that comes free then, if the flood is waiting for it, or -1. */
  readonly #awaited: Int32Array;

  constructor(trail: Trail) {
    const { area } = trail.streets;
    this.#trail = trail;
    this.#reached = new Uint8Array(area + 1);
    this.#queue = new Int32Array(area + 1);
    this.#awaited = new Int32Array(area + 1);
  }

  /**
   * The price of the way to the next apple, for a snake that eats where its head now is. The apple
   * falls in `room`, or on any free cell if that is null or empty.
   */
  outlook({ meanWay, farDiscount, longestWay }: Weights, room: Room | null): number {
    const length = this.#trail.length + 1;
    const { enteredAt, now, head, streets: { target, area } } = this.#trail;
    const reached = this.#reached.fill(0);
    const queue = this.#queue;
    const awaited = this.#awaited.fill(-1, 0, length + 1);
    const gone = now - length;
    const roomSize = room?.survey(1) ?? 0;
    const holds = roomSize > 0 ? room!.holds : null;
    const places = roomSize > 0 ? roomSize : area - length;
    let unreached = places;
    let totalSteps = 0;
    let time = 0;
    let taken = 0;
    let queued = 1;
    reached[area] = 1;
    queue[0] = head;
    while (unreached > 0) {
      totalSteps += unreached / (1 + farDiscount * time);
      time++;
      for (const end = queued; taken < end; taken++) {
        const first = 2 * queue[taken];
        for (let link = first; link < first + 2; link++) {
          const cell = target[link];
          if (reached[cell] === 1) continue;
          const freeIn = enteredAt[cell] - gone;
          if (freeIn > time) awaited[freeIn] = cell;
          else {
            reached[queue[queued++] = cell] = 1;
            if (holds === null ? freeIn <= 0 : holds[cell] === 1) unreached--;
          }
        }
      }
      const freed = time <= length ? awaited[time] : -1;
      if (freed >= 0 && reached[freed] === 0) reached[queue[queued++] = freed] = 1;
    }
    this.nodes += (queued + time + roomSize) >> 1;
    return meanWay * totalSteps / Math.max(1, places) + longestWay * time;
  }
}
