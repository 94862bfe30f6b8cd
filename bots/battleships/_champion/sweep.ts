import type { Chart } from "./chart.ts";
import type { Placement, ShipClass } from "./placements.ts";

/** Odds are whole numbers, so that ruling every placement out leaves exactly none. */
const CERTAIN = 2 ** 24;
/** Small ships are found last, so their odds count for more: by this power of the size. */
const SMALL_FIRST = 0.4;
/** The cost, each shot, of each ship not found: a wreck clears the water round it. */
const HASTE = 0.6;

interface Candidate extends Placement {
  /** An index into the classes. */
  kind: number;
  size: number;
  /** What it adds to the odds of each of its spots. */
  worth: number;
  /** The latest playout in which a shot fell on it. */
  struckIn: number;
}

/** Plays out the shots that would follow if all missed, each at the best odds then left. */
export class Sweep {
  /** By spot, before any of those shots. */
  readonly odds: Int32Array;
  readonly #oddsLeft: Int32Array;
  readonly #open: readonly number[];
  readonly #classes: readonly ShipClass[];
  readonly #over: Candidate[][];
  #playouts = 0;

  constructor({ marks, open }: Chart, classes: readonly ShipClass[]) {
    this.odds = new Int32Array(marks.length);
    this.#oddsLeft = new Int32Array(marks.length);
    this.#open = open;
    this.#classes = classes;
    this.#over = new Array(marks.length);
    for (const spot of open) this.#over[spot] = [];
    classes.forEach(({ size, ships, placements }, kind) => {
      const scale = CERTAIN * ships / size ** SMALL_FIRST;
      for (const { first, step, chance } of placements) {
        const worth = Math.ceil(chance * scale);
        const candidate = { first, step, chance, kind, size, worth, struckIn: 0 };
        for (let spot = first; spot < first + size * step; spot += step) {
          this.odds[spot] += worth;
          this.#over[spot].push(candidate);
        }
      }
    });
  }

  /**
   * The shots to be expected until every ship is found, plus `HASTE`'s charge. `favour` scales the
   * odds of each of the chart's open spots, in their order.
   */
  costFrom(start: number, favour: readonly number[]): number {
    this.#playouts++;
    this.#oddsLeft.set(this.odds);
    const found = this.#classes.map(() => 0);
    let cost = 0;
    for (let spot = start; spot >= 0; spot = this.#likeliest(favour)) {
      this.#strike(spot, found);
      let allFound = 1;
      for (let kind = 0; kind < found.length; kind++) {
        for (let ship = 0; ship < this.#classes[kind].ships; ship++) {
          allFound *= found[kind];
          cost += HASTE * (1 - found[kind]);
        }
      }
      cost += 1 - allFound;
    }
    return cost;
  }

  /** Rules out the placements over `spot`, and adds their chances to their classes' `found`. */
  #strike(spot: number, found: number[]): void {
    const odds = this.#oddsLeft;
    for (const candidate of this.#over[spot]) {
      if (candidate.struckIn === this.#playouts) continue;
      candidate.struckIn = this.#playouts;
      const { first, step, size, worth } = candidate;
      found[candidate.kind] += candidate.chance;
      for (let i = 0; i < size; i++) odds[first + i * step] -= worth;
    }
  }

  /** -1 once no placement is left. */
  #likeliest(favour: readonly number[]): number {
    const odds = this.#oddsLeft;
    const open = this.#open;
    let likeliest = -1;
    let best = 0;
    for (let i = 0; i < open.length; i++) {
      const rating = odds[open[i]] * favour[i];
      if (rating <= best) continue;
      best = rating;
      likeliest = open[i];
    }
    return likeliest;
  }
}
