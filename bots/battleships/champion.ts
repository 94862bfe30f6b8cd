import type { BattleshipsBot, BattleshipsView, Cell } from "botcade/battleships";
import { type Aim, cellAt, type Chart, chartOf } from "./_champion/chart.ts";
import { finish } from "./_champion/finish.ts";
import { aimAtFreeFleet } from "./_champion/free_fleet.ts";
import { hunt } from "./_champion/hunt.ts";
import { judge } from "./_judge.ts";
import { showOdds } from "./_show_odds.ts";

/** The board is seen in a mirror that is drawn for each game, so that the opening varies. */
interface Mirror {
  flipsRows: boolean;
  flipsColumns: boolean;
}

/** Plans its shots at a classic fleet, and has learnt where the ships of a free one lie. */
export default {
  game: "battleships",
  start: (): Mirror => ({ flipsRows: Math.random() < 0.5, flipsColumns: Math.random() < 0.5 }),
  move(view, { flipsRows, flipsColumns }) {
    const target = view.target.map((marks) => flipsColumns ? marks.toReversed() : marks);
    const chart = chartOf(flipsRows ? target.reverse() : target);
    const cellOf = (spot: number): Cell => {
      const { row, column } = cellAt(chart, spot);
      return {
        row: flipsRows ? view.rows - 1 - row : row,
        column: flipsColumns ? view.columns - 1 - column : column,
      };
    };
    const { spot, rated, ratings } = aim(chart, view);
    showOdds(rated.map(cellOf), ratings);
    return cellOf(spot);
  },
  judge,
} satisfies BattleshipsBot<Mirror>;

function aim(chart: Chart, view: BattleshipsView): Aim {
  if (view.afloat === null) return aimAtFreeFleet(chart, view);
  return chart.hits.length > 0 ? finish(chart, view.afloat) : hunt(chart, view.afloat);
}
