/** The speed curve. It only multiplies and divides, which every machine does alike. */

import type { SeatKind } from "../../../engine/rules.ts";

/** The length of a step. A seat has one press a step, which holds a bot to five a second. */
export const STEP_MS: Readonly<Record<SeatKind, number>> = { person: 40, bot: 200 };

/** In this time the rate of toggles grows by as much as it was at the start. */
export const SPEED_UP_MS = 55_000;

/** The time from a toggle at `elapsedMs` to the next one. */
export function gapMs(elapsedMs: number): number {
  return shrink(3000, SPEED_UP_MS, elapsedMs);
}

/** When the game's toggle number `count` is due, counted from 1. */
export function toggleDueMs(count: number): number {
  let due = 0;
  for (let toggle = 0; toggle < count; toggle++) due += gapMs(due);
  return due;
}

/** The time allowed for a mismatch that is made at `elapsedMs`. */
export function allowedMs(elapsedMs: number): number {
  return shrink(10_000, 200_000, elapsedMs);
}

/** Half of `first` at `halvedAt`, a third at twice that time, and so on. */
function shrink(first: number, halvedAt: number, elapsedMs: number): number {
  return Math.ceil(first * halvedAt / (halvedAt + elapsedMs));
}
