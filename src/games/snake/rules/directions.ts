import type { Direction, Move } from "./types.ts";

/** The directions in clockwise order. A heading is an index here, and its reverse differs by 2. */
export const HEADINGS: readonly Direction[] = ["up", "right", "down", "left"];

export function headingOf(direction: Direction): number {
  return direction === "up" ? 0 : direction === "right" ? 1 : direction === "down" ? 2 : 3;
}

export function isDirection(value: unknown): value is Direction {
  return value === "up" || value === "right" || value === "down" || value === "left";
}

export function isReverse(direction: Direction, other: Direction): boolean {
  return (headingOf(direction) ^ headingOf(other)) === 2;
}

export function legalMoves(isBrawl: boolean): readonly Move[] {
  return isBrawl ? [...HEADINGS, "dash"] : HEADINGS;
}
