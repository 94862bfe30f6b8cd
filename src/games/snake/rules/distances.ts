import type { Board } from "./board.ts";
import { FREE, neighbour, WALL } from "./grid.ts";

/**
 * Returns, by place, the steps from the nearest of `starts`. A place that cannot be reached has
 * `cells.length`.
 */
export function stepsFrom(
  { grid, cells }: Pick<Board, "grid" | "cells">,
  starts: readonly number[],
): Int32Array {
  const steps = new Int32Array(cells.length).fill(cells.length);
  const queue = [...starts];
  for (const place of starts) steps[place] = 0;
  for (const place of queue) {
    for (let way = 0; way < 4; way++) {
      const next = neighbour(grid, place, way);
      if (cells[next] >= WALL || steps[next] < cells.length) continue;
      steps[next] = steps[place] + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** Returns the free place that takes the most steps to reach from `starts`, or null if none can. */
export function farthestOf(board: Board, starts: readonly number[]): number | null {
  const { cells } = board;
  const steps = stepsFrom(board, starts);
  let [farthest, most]: [number | null, number] = [null, 0];
  for (let place = 0; place < cells.length; place++) {
    if (cells[place] !== FREE || steps[place] === cells.length || steps[place] <= most) continue;
    [farthest, most] = [place, steps[place]];
  }
  return farthest;
}
