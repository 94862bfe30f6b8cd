/** The maps that the ladder runs. `snail_mode` is the standard map with a trail behind snakes. */

import { isAmong, isInside, isSame } from "./cells.ts";
import { isAlive, type Position } from "./position.ts";
import type { Cell } from "./types.ts";

export const MAP_NAMES = ["standard", "snail_mode"] as const;
export type MapName = typeof MAP_NAMES[number];

export function leavesTrails(map: string): boolean {
  return map === "snail_mode";
}

/**
 * Returns the hazards that the coming turn leaves. Each tail that moves leaves a stack as high as
 * its snake is long.
 */
export function comingTrails({ snakes }: Position): Cell[] {
  return snakes.filter(isAlive).flatMap(({ body }) => {
    const tail = body[body.length - 1];
    const standsStill = body.length > 1 && isSame(tail, body[body.length - 2]);
    return standsStill ? [] : new Array<Cell>(body.length).fill(tail);
  });
}

/** Takes one hazard off every stack, and adds those of `trails` that no living head is on. */
export function layTrails(position: Position, trails: readonly Cell[]): void {
  const isLowered = new Uint8Array(position.width * position.height);
  const remaining = position.hazards.filter((cell) => {
    // The official tool lists the coming trails among the hazards, above the board.
    if (!isInside(position, cell)) return false;
    const index = cell.y * position.width + cell.x;
    const stays = isLowered[index] === 1;
    isLowered[index] = 1;
    return stays;
  });
  const heads = position.snakes.filter(isAlive).map(({ body }) => body[0]);
  position.hazards = [...remaining, ...trails.filter((cell) => !isAmong(cell, heads))];
}
