import { cycle } from "../../../tui/numbers.ts";

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

type Direction = keyof typeof STEPS;
export const DIRECTIONS = Object.keys(STEPS) as Direction[];

/** The place beside `index` in a grid that is counted by row, going round at the edges. */
export function moveCursor(index: number, to: Direction, columns: number, rows: number): number {
  const [right, down] = STEPS[to];
  return cycle(Math.floor(index / columns), down, rows) * columns + cycle(index, right, columns);
}

/** The place, counted from 0, that the digit `key` names among `count`. */
export function placeOfDigit(key: string, count: number): number | undefined {
  return /^[1-9]$/.test(key) && Number(key) <= count ? Number(key) - 1 : undefined;
}
