/** Searches for a classic fleet while no ship is wounded. */

import { type Aim, bestOf, type Chart } from "./chart.ts";
import { classesOf, weighByRoom } from "./placements.ts";
import { Sweep } from "./sweep.ts";

/** How many of the likeliest spots are played out. */
const CANDIDATES = 10;
/** How much a sweep prefers the spots of its pattern. */
const PATTERN_FAVOUR = 1.2;

/** The first shot of the cheapest of several sweeps. */
export function hunt(chart: Chart, sizes: readonly number[]): Aim {
  const classes = classesOf(chart, sizes);
  weighByRoom(chart, classes);
  const sweep = new Sweep(chart, classes);
  const ratings = chart.open.map((spot) => sweep.odds[spot]);
  const candidates = chart.open.filter((spot) => sweep.odds[spot] > 0)
    .sort((a, b) => sweep.odds[b] - sweep.odds[a]).slice(0, CANDIDATES);
  const smallest = Math.min(...sizes);
  // Every other diagonal is the same chessboard whichever way it slopes.
  const slopes = smallest === 2 ? [1] : [1, -1];
  const best = bestOf(candidates, (spot) => {
    const patterns = slopes.map((slope) => favourDiagonals(chart, spot, slope, smallest));
    return -Math.min(...patterns.map((favour) => sweep.costFrom(spot, favour)));
  });
  return { spot: best.spot, rated: chart.open, ratings };
}

/** Favours the diagonal through `start` and every `gap`th one: no ship that long fits between. */
function favourDiagonals(chart: Chart, start: number, slope: number, gap: number): number[] {
  const { width, open } = chart;
  const diagonal = (spot: number): number => Math.floor(spot / width) + slope * (spot % width);
  const first = diagonal(start);
  return open.map((spot) => Math.abs(diagonal(spot) - first) % gap === 0 ? PATTERN_FAVOUR : 1);
}
