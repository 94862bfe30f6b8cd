import { DIRECTIONS, nextCell, type SnakeView } from "botcade/snake";
import { BucketQueue } from "./bucket_queue.ts";

/** The time at which a wall comes free. */
export const NEVER = 2 ** 29;
/** The most that a search may charge for a bare side, in half steps. */
export const MOST_A_BARE_SIDE = 6;

/** At 4 * cell + n: where `DIRECTIONS[n]` leads. The board's area stands for every wall. */
export function besideTable(view: SnakeView): Int32Array {
  const { width, height } = view;
  const area = width * height;
  const walls = new Set(view.walls.map(({ x, y }) => y * width + x));
  return Int32Array.from({ length: 4 * area }, (_, link) => {
    const from = { x: (link >> 2) % width, y: Math.floor((link >> 2) / width) };
    const { x, y } = nextCell(from, DIRECTIONS[link & 3], view);
    const isOff = x < 0 || y < 0 || x >= width || y >= height;
    return isOff || walls.has(y * width + x) ? area : y * width + x;
  });
}

/** A level as a graph in which every move is allowed. A cell is y * width + x. */
export class Floor {
  readonly area: number;
  readonly beside: Int32Array;
  readonly #cost: Int32Array;
  readonly #steps: Int32Array;
  readonly #cameFrom: Int32Array;
  readonly #queue: BucketQueue;

  constructor(view: SnakeView) {
    const area = view.width * view.height;
    this.area = area;
    this.beside = besideTable(view);
    this.#cost = new Int32Array(area + 1);
    this.#steps = new Int32Array(area);
    this.#cameFrom = new Int32Array(area);
    this.#queue = new BucketQueue(area, (2 + 3 * MOST_A_BARE_SIDE) * area);
  }

  /**
   * The cells of the cheapest way after `start`, or null. It enters no cell before step
   * `freeIn[cell]`. A step costs 2, and `bareSide` for each free cell beside it.
   */
  way(start: number, goal: number, freeIn: Int32Array, bareSide: number): number[] | null {
    const { beside } = this;
    const cost = this.#cost.fill(NEVER);
    const steps = this.#steps;
    const queue = this.#queue;
    cost[start] = steps[start] = 0;
    queue.clear();
    queue.add(start, 0);
    for (let from = queue.take(); from !== goal; from = queue.take()) {
      if (from < 0) return null;
      const step = steps[from] + 1;
      for (let link = 4 * from; link < 4 * from + 4; link++) {
        const to = beside[link];
        // A cell costs the same from every side, so the first way to it is the cheapest.
        if (cost[to] !== NEVER || freeIn[to] > step) continue;
        cost[to] = cost[from] + 2;
        for (let side = 4 * to; bareSide > 0 && side < 4 * to + 4; side++) {
          if (beside[side] !== from && freeIn[beside[side]] <= step) cost[to] += bareSide;
        }
        steps[to] = step;
        this.#cameFrom[to] = from;
        queue.add(to, cost[to]);
      }
    }
    const way = [];
    for (let at = goal; at !== start; at = this.#cameFrom[at]) way.push(at);
    return way.reverse();
  }
}
