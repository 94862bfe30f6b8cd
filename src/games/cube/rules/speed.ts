/** The speed curve. It only multiplies and divides, so every machine gets the same times. */

import type { SeatKind } from "../../../engine/rules.ts";

/** The length of a step. A seat has one press a step, which holds a bot to five a second. */
export const STEP_MS: Readonly<Record<SeatKind, number>> = { person: 40, bot: 200 };

/** In this time the rate of toggles grows by as much as it was at the start. */
export const SPEED_UP_MS = 55_000;

/** Returns the time from a toggle at `elapsedMs` to the next one. */
export function gapMs(elapsedMs: number): number {
  return shrink(3000, SPEED_UP_MS, elapsedMs);
}

/** Returns when the game's toggle number `count` is due. Toggles are counted from 1. */
export function toggleDueMs(count: number): number {
  let due = 0;
  for (let toggle = 0; toggle < count; toggle++) due += gapMs(due);
  return due;
}

/** Returns the time allowed for a mismatch that is made at `elapsedMs`. */
export function allowedMs(elapsedMs: number): number {
  return shrink(10_000, 200_000, elapsedMs);
}

/** Returns a time that starts at `first`, is half at `halvedAt`, and a third at twice that. */
function shrink(first: number, halvedAt: number, elapsedMs: number): number {
  return Math.ceil(first * halvedAt / (halvedAt + elapsedMs));
}
