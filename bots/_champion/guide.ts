import { stepCost } from "./step_cost.ts";
import type { Trail } from "./trail.ts";

export const FAR = 2 ** 20;

/** From each cell, the fewest steps to the apple and their cost, for a snake due there at a time. */
export class Guide {
  readonly steps: Int32Array;
  readonly cost: Float64Array;
  /** How long its ways may shut cells in. */
  leeway = 0;
  /** The length of a route that arrives on time. */
  due = 0;
  readonly #trail: Trail;
  readonly #queue: Int32Array;

  constructor(trail: Trail) {
    const { area } = trail.streets;
    this.#trail = trail;
    this.steps = new Int32Array(area + 1);
    this.cost = new Float64Array(area + 1);
    this.#queue = new Int32Array(area);
  }

  /** Works back from the apple, over links that are open in time. Returns the cells visited. */
  aim(apple: number, dueIn: number, leeway: number): number {
    const trail = this.#trail;
    const { entrances } = trail.streets;
    const steps = this.steps.fill(FAR);
    const cost = this.cost.fill(FAR);
    const queue = this.#queue;
    this.leeway = leeway;
    this.due = trail.tried + dueIn;
    steps[apple] = cost[apple] = 0;
    queue[0] = apple;
    let queued = 1;
    for (let taken = 0; taken < queued; taken++) {
      const cell = queue[taken];
      const delay = Math.max(1, dueIn - steps[cell]);
      for (let side = 0; side < 2; side++) {
        const link = entrances[2 * cell + side];
        const from = link >> 1;
        if (link < 0 || steps[from] <= steps[cell] || trail.opensIn(link, leeway) > delay) continue;
        if (steps[from] === FAR) queue[queued++] = from;
        steps[from] = steps[cell] + 1;
        cost[from] = Math.min(cost[from], cost[cell] + stepCost(trail, link, delay));
      }
    }
    return queued;
  }
}
