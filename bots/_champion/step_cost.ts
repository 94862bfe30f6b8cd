import { NO_PIVOT, WALL_PIVOT } from "./streets.ts";
import type { Trail } from "./trail.ts";
import type { Weights } from "./weights.ts";

/** Lying beside this share of the body, at the tail's end, saves nothing. */
const STALE_SHARE = 0.22;
/** About this share of steps are turns. */
const USUAL_TURNS = 0.3;
/** How far each apple moves the running mean of the body's bareness. */
const BARENESS_RATE = 0.03;

/** What a step costs: its time, and the mess that it leaves in the way of later apples. */
export class StepCost {
  readonly #trail: Trail;
  /** From 3 * link: the other cells beside its target, padded with one that is never covered. */
  readonly #beside: Int32Array;
  /** By cell: the bare sides that the body gains by stepping there, if nothing else is beside it. */
  readonly #sidesGained: Int8Array;
  /** By cell: how near the middle it is, with a mean of 0. */
  readonly #centrality: Float64Array;
  /** By cell: the cost of a step there, if nothing else is beside it. */
  readonly #costAlone: Float64Array;
  /** What comes off for lying beside a body cell, by the steps for which that cell stays. */
  readonly #rebate: Float64Array;
  #shutInAStep = 0;
  #turn = 0;
  #usualBareness = 0.3;

  constructor(trail: Trail) {
    const { streets } = trail;
    const { width, height, area } = streets;
    this.#trail = trail;
    this.#beside = new Int32Array(6 * area).fill(area + 1);
    this.#sidesGained = new Int8Array(area);
    this.#centrality = new Float64Array(area);
    this.#costAlone = new Float64Array(area);
    this.#rebate = new Float64Array(area);
    for (let cell = 0; cell < area; cell++) {
      const around = streets.neighbours(cell);
      const x = (2 * (cell % width) + 1) / width - 1;
      const y = (2 * Math.floor(cell / width) + 1) / height - 1;
      this.#sidesGained[cell] = around.length - 2;
      this.#centrality[cell] = 2 / 3 - x * x - y * y;
      for (const from of around) {
        const link = streets.linkBetween(from, cell);
        if (link < 0) continue;
        let slot = 3 * link;
        for (const other of around) if (other !== from) this.#beside[slot++] = other;
      }
    }
  }

  /** Sets the prices for the snake's present length. */
  reprice(weights: Weights): void {
    const { bareSide, youthBias, middle, rim, shutInAStep, shutInALength } = weights;
    const { length, streets: { area, corner } } = this.#trail;
    const excess = this.#bareness() - this.#usualBareness;
    const step = weights.step - weights.patience * excess;
    this.#usualBareness += BARENESS_RATE * excess;
    this.#turn = weights.turn;
    for (let cell = 0; cell < area; cell++) {
      const place = middle * this.#centrality[cell] - (corner[cell] === WALL_PIVOT ? rim : 0);
      this.#costAlone[cell] = step + bareSide * this.#sidesGained[cell] + place;
    }
    for (let stays = 1; stays <= length; stays++) {
      const youth = Math.max(0, stays / length - STALE_SHARE) / (1 - STALE_SHARE);
      // Two sides are covered: that cell's, and the new one's.
      this.#rebate[stays] = 2 * bareSide * youth * (1 - youthBias * (1 - youth));
    }
    this.#shutInAStep = shutInAStep + shutInALength / length;
  }

  /** What it adds to take `link` after `previous`. Straight on, even and odd links alternate. */
  turnCost(previous: number, link: number): number {
    return this.#turn * (1 - ((previous ^ link) & 1) - USUAL_TURNS);
  }

  /** What it costs the snake of `trail` to take `link` in `delay` steps from now. */
  costOf(trail: Trail, link: number, delay: number): number {
    const { enteredAt, touchedAt, now, length, streets } = trail;
    const beside = this.#beside;
    const rebate = this.#rebate;
    const gone = now + delay - length;
    const cost = this.#costAlone[streets.target[link]] -
      rebate[Math.max(0, enteredAt[beside[3 * link]] - gone)] -
      rebate[Math.max(0, enteredAt[beside[3 * link + 1]] - gone)] -
      rebate[Math.max(0, enteredAt[beside[3 * link + 2]] - gone)];
    const pivot = streets.pivotAhead[link];
    const touched = touchedAt[pivot];
    if (touched <= gone || pivot === NO_PIVOT) return cost;
    const rejoins = touched === enteredAt[streets.partner[link]];
    return rejoins ? cost : cost + (touched - gone) * this.#shutInAStep;
  }

  /** The sides between the body and free cells, for each cell of the body. */
  #bareness(): number {
    const { enteredAt, now, length, streets: { width, area } } = this.#trail;
    const gone = now - length;
    let sides = 0;
    for (let row = 0; row < area; row += width) {
      for (let cell = row; cell < row + width; cell++) {
        const isBody = enteredAt[cell] > gone;
        if (cell > row && isBody !== enteredAt[cell - 1] > gone) sides++;
        if (row > 0 && isBody !== enteredAt[cell - width] > gone) sides++;
      }
    }
    return sides / length;
  }
}
