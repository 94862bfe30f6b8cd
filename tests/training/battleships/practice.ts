import { type Game, newGame } from "botcade/engine";
import {
  BARRED,
  cellAt,
  type Chart,
  chartOf,
  HIT,
  MISS,
  OPEN,
} from "../../../bots/battleships/_champion/chart.ts";
import { groupsWith } from "../../../src/games/grid.ts";

/** What is really at a spot. A sinking bars the `SHORE` round a ship, but not `DEEP` water. */
export const [SHIP, SHORE, DEEP] = [0, 1, 2];

export interface Ship {
  spots: number[];
  unhit: number;
}

/** A game played alone. It amends one chart by the events, since drawing one a shot is slow. */
export class Practice {
  readonly chart: Chart;
  readonly truth: Uint8Array;
  afloat: Ship[];
  blocksLeft: number;
  readonly #game: Game<"battleships">;

  constructor(seed: number, options = {}) {
    this.#game = newGame("battleships", { seed, options });
    const { target, columns, blocksLeft } = this.#game.view(0);
    this.chart = chartOf(target);
    // Only the baseline is shown the ships, which a save holds and a view does not.
    const ships = groupsWith(this.#game.save().state.sides[1].marks, "ship");
    const { marks, open, sides } = this.chart;
    this.afloat = ships.map((cells) => ({
      spots: cells.map(({ row, column }) => open[row * columns + column]),
      unhit: cells.length,
    }));
    this.blocksLeft = blocksLeft;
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
    const [{ type }] = this.#game.step([cellAt(chart, spot)]);
    chart.marks[spot] = type === "miss" ? MISS : HIT;
    if (type !== "miss") {
      const ship = this.afloat.find(({ spots }) => spots.includes(spot))!;
      chart.hits.push(spot);
      this.blocksLeft--;
      ship.unhit--;
      if (type === "sank") this.#sink(ship);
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
