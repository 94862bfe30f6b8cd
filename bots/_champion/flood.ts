import type { Trail } from "./trail.ts";

/**
 * Spreads from the head a step at a time while the tail draws in. It supposes that the snake can
 * wait anywhere for a link to open, so its times are estimates.
 */
export class Flood {
  /** Cells visited so far, for the planner's budget. */
  nodes = 0;
  readonly #trail: Trail;
  readonly #reached: Uint8Array;
  readonly #queue: Int32Array;
  /** The links that open at each time, as linked lists. */
  readonly #firstWaiting: Int32Array;
  readonly #nextWaiting: Int32Array;

  constructor(trail: Trail) {
    const { area } = trail.streets;
    this.#trail = trail;
    this.#reached = new Uint8Array(area + 1);
    this.#queue = new Int32Array(area + 1);
    this.#firstWaiting = new Int32Array(area + 2);
    this.#nextWaiting = new Int32Array(2 * area);
  }

  stepsTo(cell: number, leeway: number): number {
    return this.#spread(this.#trail.length, leeway, cell);
  }

  /** The mean steps to a free cell, for a snake that has just grown. */
  meanStepsAfterMeal(leeway: number): number {
    const { length, streets: { area } } = this.#trail;
    return this.#spread(length + 1, leeway, -1) / Math.max(1, area - length - 1);
  }

  /** The steps to `goal`, or if that is -1, the sum of the steps to every free cell. */
  #spread(length: number, leeway: number, goal: number): number {
    const { enteredAt, touchedAt, now, head, streets } = this.#trail;
    const { target, partner, pivotAhead, area } = streets;
    const reached = this.#reached.fill(0);
    const queue = this.#queue;
    const firstWaiting = this.#firstWaiting.fill(-1, 0, length + 1);
    const nextWaiting = this.#nextWaiting;
    const gone = now - length;
    let [unreached, sum, time, taken, queued] = [area - length, 0, 0, 0, 1];
    reached[area] = 1;
    queue[0] = head;
    while (goal < 0 ? unreached > 0 : reached[goal] === 0) {
      sum += unreached;
      time++;
      for (const end = queued; taken < end; taken++) {
        const firstLink = 2 * queue[taken];
        for (let link = firstLink; link < firstLink + 2; link++) {
          const cell = target[link];
          if (reached[cell] === 1) continue;
          // This is `Trail.opensIn`, spelled out because most of the bot's time is spent here.
          const freeIn = enteredAt[cell] - gone;
          const touched = touchedAt[pivotAhead[link]];
          const loopEnds = touched - leeway - gone;
          const shutsIn = loopEnds > time && touched !== enteredAt[partner[link]];
          const opensIn = shutsIn ? Math.max(freeIn, loopEnds) : freeIn;
          if (opensIn > time) {
            nextWaiting[link] = firstWaiting[opensIn];
            firstWaiting[opensIn] = link;
          } else {
            reached[queue[queued++] = cell] = 1;
            if (freeIn <= 0) unreached--;
          }
        }
      }
      for (
        let link = time > length ? -1 : firstWaiting[time];
        link >= 0;
        link = nextWaiting[link]
      ) {
        const cell = target[link];
        if (reached[cell] === 1) continue;
        reached[queue[queued++] = cell] = 1;
        if (enteredAt[cell] <= gone) unreached--;
      }
    }
    this.nodes += queued + (time >> 2);
    return goal < 0 ? sum : time;
  }
}
