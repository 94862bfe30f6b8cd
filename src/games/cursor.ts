/** Moves a cursor over a grid. Bots' processes load this file too, by way of `botcade/game`. */

import { cycle } from "../tui/numbers.ts";
import type { Cell, Extent } from "./grid.ts";

/** The step that each arrow stands for. */
export const ARROW_STEPS: ReadonlyMap<string, readonly [down: number, right: number]> = new Map([
  ["up", [-1, 0]],
  ["down", [1, 0]],
  ["left", [0, -1]],
  ["right", [0, 1]],
]);

/**
 * Returns the cell that the arrow `key` leads to, wrapping at the edges. Other keys do not move.
 */
export function moveCursor({ row, column }: Cell, key: string, { rows, columns }: Extent): Cell {
  const [down, right] = ARROW_STEPS.get(key) ?? [0, 0];
  return { row: cycle(row, down, rows), column: cycle(column, right, columns) };
}

/** As `moveCursor`, for cells that are numbered row by row. */
export function moveIndex(index: number, key: string, grid: Extent): number {
  const from = { row: Math.floor(index / grid.columns), column: index % grid.columns };
  const { row, column } = moveCursor(from, key, grid);
  return row * grid.columns + column;
}

/** The index that the digit `key` names among `count` things, which people count from 1. */
export function indexOfDigit(key: string, count: number): number | undefined {
  return /^[1-9]$/.test(key) && Number(key) <= count ? Number(key) - 1 : undefined;
}
