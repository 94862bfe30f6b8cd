import { NO_CELL } from "./grid.ts";
import type { Position, Snake } from "./position.ts";

/** The rival that a position is judged against. With none alive, the champion's own snake. */
export function nearestRival({ grid, snakes }: Position): Snake {
  if (snakes.length === 2) return snakes[1];
  const [me] = snakes;
  let nearest = me, least = Infinity;
  for (let i = 1; i < snakes.length; i++) {
    const distance = snakes[i].isAlive ? grid.distance(me.head, snakes[i].head) : Infinity;
    if (distance < least) {
      nearest = snakes[i];
      least = distance;
    }
  }
  return nearest;
}

/** Gives a move to every living rival but the searched one, once that and the champion have one. */
export function steerOthers(position: Position, searched: Snake): void {
  const { snakes } = position;
  for (let i = 1; i < snakes.length; i++) {
    const snake = snakes[i];
    if (snake === searched || !snake.isAlive) continue;
    steer(position, snake, (cell) => appealOf(position, snake, cell, searched));
  }
}

/** Aims `snake` at the free cell beside its head that has the most appeal. */
export function steer(position: Position, snake: Snake, appealAt: (cell: number) => number): void {
  snake.target = NO_CELL;
  let best = -Infinity;
  for (let move = 0; move < 4; move++) {
    const cell = position.freeNeighbour(snake.head, move);
    const appeal = cell === NO_CELL ? -Infinity : appealAt(cell);
    if (appeal > best) {
      snake.target = cell;
      best = appeal;
    }
  }
}

/** It kills the champion if it can, avoids other heads, and otherwise closes in by open cells. */
function appealOf(position: Position, snake: Snake, cell: number, searched: Snake): number {
  const [me] = position.snakes;
  if (cell === me.target) return snake.length >= me.length ? 10 : -1;
  if (cell === searched.target) return -1;
  let appeal = (position.grid.has(position.food, cell) ? 1.5 : 0) -
    position.grid.distance(cell, me.head);
  for (let move = 0; move < 4; move++) if (position.freeNeighbour(cell, move) !== NO_CELL) appeal++;
  return appeal;
}
