import type { BattleshipsBot, BattleshipsView } from "botcade/battleships";
import { cellAt, type Chart, chartOf } from "./_champion/chart.ts";
import { finish } from "./_champion/finish.ts";
import { aimAtFreeFleet } from "./_champion/free_fleet.ts";
import { hunt } from "./_champion/hunt.ts";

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
    const { row, column } = cellAt(chart, aim(chart, view));
    return {
      row: flipsRows ? view.rows - 1 - row : row,
      column: flipsColumns ? view.columns - 1 - column : column,
    };
  },
} satisfies BattleshipsBot<Mirror>;

function aim(chart: Chart, view: BattleshipsView): number {
  if (view.afloat === null) return aimAtFreeFleet(chart, view);
  return chart.hits.length > 0 ? finish(chart, view.afloat) : hunt(chart, view.afloat);
}
