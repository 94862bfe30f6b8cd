import type { Position, Snake } from "../position.ts";

/** Bits that say which rivals' heads could enter a cell in the coming turn. */
export const SHORTER = 1, EQUAL = 2, LONGER = 4;

/** The rivals that `snake` could meet head-on at `cell`. */
export function threatsAt({ grid, snakes }: Position, snake: Snake, cell: number): number {
  let threats = 0;
  for (let i = 0; i < snakes.length; i++) {
    const rival = snakes[i];
    if (rival === snake || !rival.isAlive || grid.distance(cell, rival.head) !== 1) continue;
    threats |= rival.length > snake.length ? LONGER : rival.length < snake.length ? SHORTER : EQUAL;
  }
  return threats;
}

/** The living rival whose head is nearest. There must be one. */
export function nearestTo({ grid, snakes }: Position, snake: Snake): Snake {
  let nearest = snake, least = Infinity;
  for (let i = 0; i < snakes.length; i++) {
    const rival = snakes[i];
    if (rival === snake || !rival.isAlive) continue;
    const distance = grid.distance(snake.head, rival.head);
    if (distance >= least) continue;
    nearest = rival;
    least = distance;
  }
  return nearest;
}
