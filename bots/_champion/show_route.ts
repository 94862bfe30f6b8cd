/** Shows whoever watches the way to the apple. A route is marked once, and stays for its steps. */

import { type Cell, mark, type SnakeView } from "botcade/snake";

const COLOUR = "yellow";

/** `route` holds cells as y * width + x, the next one last. */
export function showRoute({ width }: SnakeView, route: readonly number[]): void {
  const cellOf = (cell: number): Cell => ({ x: cell % width, y: Math.floor(cell / width) });
  mark(() => route.map(cellOf).reverse(), { colour: COLOUR, steps: route.length || 1 });
}
