import {
  BARRED,
  type Chart,
  chartOf,
  HIT,
  MISS,
  OPEN,
} from "../../../bots/battleships/_champion/chart.ts";
import type { Random } from "../../../src/core/random.ts";
import type { Options } from "../../../src/games/battleships/rules/options.ts";
import { placeFleet } from "../../../src/games/battleships/rules/placement.ts";
import { seenByEnemy } from "../../../src/games/battleships/rules/sea.ts";

/** What is really at a spot. A sinking bars the `SHORE` round a ship, but not `DEEP` water. */
export const [SHIP, SHORE, DEEP] = [0, 1, 2];

export interface Ship {
  spots: number[];
  unhit: number;
}

/** A fleet under fire. It amends one chart, because drawing one for every shot is slow. */
export class Practice {
  readonly chart: Chart;
  readonly truth: Uint8Array;
  afloat: Ship[];
  blocksLeft: number;

  constructor(options: Options, random: Random) {
    const sea = placeFleet(options, random);
    if (sea === null) throw new Error(`no room for the fleet ${JSON.stringify(options)}`);
    this.chart = chartOf(seenByEnemy(sea));
    const { marks, open, sides } = this.chart;
    this.afloat = sea.ships.map((cells) => ({
      spots: cells.map(({ row, column }) => open[row * options.columns + column]),
      unhit: cells.length,
    }));
    this.blocksLeft = options.blocks;
    this.truth = new Uint8Array(marks.length).fill(DEEP);
    const blocks = this.afloat.flatMap(({ spots }) => spots);
    for (const spot of blocks) for (const side of sides) this.truth[spot + side] = SHORE;
    for (const spot of blocks) this.truth[spot] = SHIP;
  }

  get shipsLeft(): number {
    return this.afloat.length;
  }

  fire(spot: number): void {
    const { chart } = this;
    const ship = this.afloat.find(({ spots }) => spots.includes(spot));
    chart.marks[spot] = ship === undefined ? MISS : HIT;
    if (ship !== undefined) {
      chart.hits.push(spot);
      this.blocksLeft--;
      if (--ship.unhit === 0) this.#sink(ship);
    }
    chart.open = chart.open.filter((other) => chart.marks[other] === OPEN);
  }

  #sink(ship: Ship): void {
    const { chart } = this;
    for (const spot of ship.spots) {
      for (const offset of [0, ...chart.sides]) chart.marks[spot + offset] = BARRED;
    }
    chart.hits = chart.hits.filter((spot) => chart.marks[spot] === HIT);
    this.afloat = this.afloat.filter((other) => other !== ship);
  }
}
