import { BucketQueue } from "./bucket_queue.ts";
import type { StepCost } from "./step_cost.ts";
import type { Trail } from "./trail.ts";

export const FAR = 2 ** 20;
/** Filling a gap can cost less than nothing, which Dijkstra's method cannot take. */
const LEAST_STEP_COST = 0.3;

/** The cheapest way to the apple from each cell, found backwards by Dijkstra's method. */
export class CostToApple {
  /** By cell: the cost of its way, or `FAR`. */
  readonly cost: Float64Array;
  /** By cell: how long a route to it must be, for the tail to have cleared the rest of the way. */
  readonly notBefore: Int32Array;
  /** How long its ways may shut cells in. */
  leeway = 0;
  readonly #trail: Trail;
  readonly #stepCost: StepCost;
  readonly #margin: number;
  /** By cell: its cost plus its wait. */
  readonly #rank: Float64Array;
  readonly #settled: Uint8Array;
  readonly #queue: BucketQueue;

  /** The search goes on for a cost of `margin` beyond the head, for the sake of routes that stray. */
  constructor(trail: Trail, stepCost: StepCost, margin: number) {
    const { area } = trail.streets;
    this.#trail = trail;
    this.#stepCost = stepCost;
    this.#margin = margin;
    this.cost = new Float64Array(area + 1);
    this.notBefore = new Int32Array(area + 1);
    this.#rank = new Float64Array(area);
    this.#settled = new Uint8Array(area);
    this.#queue = new BucketQueue(2 * area + 1, 16 * area);
  }

  /** Returns the number of cells settled. */
  aim(apple: number, leeway: number): number {
    const trail = this.#trail;
    const { entrances } = trail.streets;
    const { notBefore } = this;
    const cost = this.cost.fill(FAR);
    const rank = this.#rank.fill(FAR);
    const settled = this.#settled.fill(0);
    const queue = this.#queue;
    this.leeway = leeway;
    cost[apple] = rank[apple] = notBefore[apple] = 0;
    queue.clear();
    queue.add(apple, 0);
    let count = 0;
    let enough = FAR;
    for (let cell = queue.take(); cell >= 0 && rank[cell] < enough; cell = queue.take()) {
      if (settled[cell] === 1) continue;
      settled[cell] = 1;
      count++;
      if (cell === trail.head) enough = rank[cell] + this.#margin;
      for (let side = 0; side < 2; side++) {
        const link = entrances[2 * cell + side];
        const from = link >> 1;
        if (link < 0 || settled[from] === 1) continue;
        // A link that the tail has yet to clear holds up every way through it.
        const wait = Math.max(notBefore[cell], trail.opensIn(link, leeway), 1) - 1;
        const step = this.#stepCost.costOf(trail, link, wait + 1);
        const total = cost[cell] + Math.max(LEAST_STEP_COST, step);
        const ranked = total + wait;
        if (ranked >= rank[from]) continue;
        rank[from] = ranked;
        cost[from] = total;
        notBefore[from] = wait;
        queue.add(from, Math.floor(2 * ranked));
      }
    }
    return count;
  }
}
