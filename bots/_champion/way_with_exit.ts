import type { Floor } from "./floor.ts";

const NONE = -1;

/**
 * The cells of a way from the head to the goal that leaves another, with no cell in common, from
 * the goal to the tail; null if free cells hold no such pair. A shortest way often blocks a narrow
 * passage, so it is only the first of two paths of a maximum flow, which the second may redirect.
 */
export function wayWithExit(
  floor: Floor,
  freeIn: Int32Array,
  [head, goal, tail]: readonly [number, number, number],
): number[] | null {
  const first = floor.way(head, goal, freeIn, 0);
  if (first === null || first.includes(tail)) return null;
  const onward = new Int32Array(floor.area).fill(NONE);
  first.forEach((cell, i) => onward[first[i - 1] ?? head] = cell);

  // The search runs from the goal. Node 2 * cell is the way into a cell, and the next the way out.
  const cameFrom = new Int32Array(2 * floor.area).fill(NONE);
  const queue = [2 * goal + 1];
  const visit = (node: number, from: number): void => {
    if (cameFrom[node] !== NONE) return;
    cameFrom[node] = from;
    queue.push(node);
  };
  cameFrom[2 * goal] = cameFrom[2 * goal + 1] = 2 * goal;
  for (const node of queue) {
    const cell = node >> 1;
    if (cell === tail) break;
    if (node % 2 === 0) visit(2 * (onward[cell] === NONE ? cell : onward[cell]) + 1, node);
    else {
      if (onward[cell] !== NONE) visit(2 * cell, node);
      for (let link = 4 * cell; link < 4 * cell + 4; link++) {
        const to = floor.beside[link];
        if (freeIn[to] === 0 || to === tail || to === head) visit(2 * to, node);
      }
    }
  }
  if (cameFrom[2 * tail] === NONE) return null;

  for (let node = 2 * tail; node >> 1 !== goal; node = cameFrom[node]) {
    if (node % 2 === 0) onward[node >> 1] = cameFrom[node] >> 1;
  }
  const way = [];
  for (let at = head; at !== goal;) way.push(at = onward[at]);
  return way;
}
