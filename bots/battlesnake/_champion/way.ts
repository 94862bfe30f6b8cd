import type { Cell } from "botcade/battlesnake";
import type { Grid } from "./grid.ts";
import type { Snake } from "./position.ts";

/** A search that can play out the turns that it expects. */
interface Line {
  followLine(visit: () => void): void;
}

/** The cells that `search` expects `snake` to go through. They are found only if they are shown. */
export function wayOf(search: Line, grid: Grid, snake: Snake): () => Cell[] {
  return () => {
    const way: Cell[] = [];
    search.followLine(() => snake.isAlive && way.push(grid.pointOf(snake.head)));
    return way;
  };
}
