import { type Cell, cellsWith, type TargetMark } from "botcade/battleships";

export const OPEN = 0;
export const HIT = 1;
export const MISS = 2;
/** Off the board, a wreck, or beside one: no ship afloat ever had room there. */
export const BARRED = 3;

/** Barred cells round the board, so that looking two cells away needs no bounds check. */
const MARGIN = 2;

/** The enemy's sea as one array. A spot is an index into it. */
export interface Chart {
  marks: Uint8Array;
  /** The distance from a spot to the one below it. */
  width: number;
  /** The distances to the four spots that share a side. */
  sides: number[];
  open: number[];
  hits: number[];
}

/** Where to fire, and for whoever watches, how promising each of the `rated` spots is. */
export interface Aim {
  spot: number;
  rated: readonly number[];
  ratings: readonly number[];
}

export function chartOf(target: TargetMark[][]): Chart {
  const width = target[0].length + 2 * MARGIN;
  const sides = [-width, -1, 1, width];
  const marks = new Uint8Array((target.length + 2 * MARGIN) * width).fill(BARRED);
  const spotOf = ({ row, column }: Cell): number => (row + MARGIN) * width + column + MARGIN;
  const open = cellsWith(target, "unknown").map(spotOf);
  const hits = cellsWith(target, "hit").map(spotOf);
  for (const spot of open) marks[spot] = OPEN;
  for (const spot of hits) marks[spot] = HIT;
  for (const cell of cellsWith(target, "miss")) marks[spotOf(cell)] = MISS;
  for (const wreck of cellsWith(target, "sunk")) {
    for (const side of sides) marks[spotOf(wreck) + side] = BARRED;
  }
  return { marks, width, sides, open: open.filter((spot) => marks[spot] === OPEN), hits };
}

export function cellAt({ width }: Chart, spot: number): Cell {
  return { row: Math.floor(spot / width) - MARGIN, column: spot % width - MARGIN };
}

/** How many of the four spots beside `spot` hold `mark`. */
export function countBeside({ marks, width }: Chart, spot: number, mark: number): number {
  return Number(marks[spot - width] === mark) + Number(marks[spot - 1] === mark) +
    Number(marks[spot + 1] === mark) + Number(marks[spot + width] === mark);
}

/** Aims at the first of the `spots` that `rate` puts highest. The ratings count from the lowest. */
export function bestOf(spots: readonly number[], rate: (spot: number) => number): Aim {
  const ratings = spots.map(rate);
  const spot = spots[ratings.indexOf(Math.max(...ratings))];
  const lowest = Math.min(...ratings);
  return { spot, rated: spots, ratings: ratings.map((rating) => rating - lowest) };
}
