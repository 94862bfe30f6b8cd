import { NO_PIVOT, WALL_PIVOT } from "./streets.ts";
import type { Trail } from "./trail.ts";
import { WEIGHTS } from "./weights.ts";

/** What a step costs: 1, and the mess that it leaves in the way of later apples. */
export class Tariff {
  readonly #trail: Trail;
  /** From 3 * link: the other cells beside its target, padded with one that is never covered. */
  readonly #beside: Int32Array;
  /** By link: its mess when none of those cells is covered. */
  readonly #messAlone: Float64Array;
  /** How much mess matters at this length. */
  #care = 0;
  #perLength = 0;

  constructor(trail: Trail) {
    const { streets } = trail;
    const { width, height, area } = streets;
    this.#trail = trail;
    this.#beside = new Int32Array(6 * area).fill(area + 1);
    this.#messAlone = new Float64Array(2 * area);
    streets.target.forEach((cell, link) => {
      if (cell === area) return;
      const others = streets.neighbours(cell).filter((other) => other !== link >> 1);
      this.#beside.set(others, 3 * link);
      const x = (2 * (cell % width) + 1) / width - 1;
      const y = (2 * Math.floor(cell / width) + 1) / height - 1;
      // The step covers one side of the cell before it, and 2 / 3 is the mean of x * x + y * y.
      this.#messAlone[link] = WEIGHTS.bareSide * (others.length - 1) +
        WEIGHTS.middle * (2 / 3 - x * x - y * y) -
        (streets.corner[cell] === WALL_PIVOT ? WEIGHTS.rim : 0);
    });
  }

  /** To be called when the snake has grown. */
  update(): void {
    const { length, streets: { area } } = this.#trail;
    const rise = Math.min(1, length / area / WEIGHTS.fullCareAt);
    this.#care = rise * Math.sqrt(rise);
    this.#perLength = 1 / length;
  }

  /** The cost of taking `link` in `delay` steps from now. */
  costOf(link: number, delay: number): number {
    const { enteredAt, touchedAt, now, length, streets } = this.#trail;
    const beside = this.#beside;
    const gone = now + delay - length;
    // Lying beside the body covers two sides, its and ours, for as long as it stays.
    const company = Math.max(0, enteredAt[beside[3 * link]] - gone) +
      Math.max(0, enteredAt[beside[3 * link + 1]] - gone) +
      Math.max(0, enteredAt[beside[3 * link + 2]] - gone);
    const mess = this.#messAlone[link] - 2 * WEIGHTS.bareSide * company * this.#perLength;
    const cost = 1 + this.#care * mess;
    const pivot = streets.pivotAhead[link];
    const touched = touchedAt[pivot];
    if (touched <= gone || pivot === NO_PIVOT) return cost;
    if (touched === enteredAt[streets.partner[link]]) return cost;
    return cost +
      (touched - gone) * (WEIGHTS.shutInAStep + WEIGHTS.shutInALength * this.#perLength);
  }
}
