import { type Cell, mark } from "botcade/battleships";

/** From the least likely cells to the likeliest. */
const HEAT = [
  "#1d3f73",
  "#3a3f8c",
  "#5c3d94",
  "#83398f",
  "#ab3a7d",
  "#d04560",
  "#ec6540",
  "#fa962a",
  "#ffe14d",
] as const;
/** More steps than the enemy can fire in one turn, so the odds stay until the next are marked. */
const UNTIL_NEXT = 1000;

/** Marks each cell with its odds in ninths of the best cell's, which alone gets a 9. */
export function showOdds(cells: readonly Cell[], odds: readonly number[]): void {
  const best = Math.max(...odds);
  HEAT.forEach((colour, index) => {
    const label = index + 1;
    const ninths = (at: number): number => Math.floor(odds[at] / best * HEAT.length);
    mark(() => cells.filter((_, at) => ninths(at) === label), { colour, label, steps: UNTIL_NEXT });
  });
}
