import { NO_CELL } from "../grid.ts";
import type { Position, Snake } from "../position.ts";
import type { Holding } from "./holding.ts";
import { EQUAL, LONGER, nearestTo, SHORTER, threatsAt } from "./threats.ts";

/** The number of values that `measureMoves` writes for each move. */
export const MOVE_FEATURES = 27;

/** Writes a row of features for each free move of a snake, and returns a bit for each such move. */
export function measureMoves(
  features: Float32Array,
  position: Position,
  snake: Snake,
  holding: Holding,
): number {
  const { grid, food } = position;
  const { head, trail, headAt, tailAt, health } = snake;
  const nearest = nearestTo(position, snake);
  const distance = grid.distance(head, nearest.head);
  const neck = headAt > tailAt ? trail[headAt - 1] : NO_CELL;
  let freeMoves = 0;
  for (let move = 0; move < 4; move++) {
    const cell = position.freeNeighbour(head, move);
    if (cell === NO_CELL) continue;
    freeMoves |= 1 << move;
    let exits = 0;
    for (let next = 0; next < 4; next++) {
      if (position.freeNeighbour(cell, next) !== NO_CELL) exits++;
    }
    const threats = threatsAt(position, snake, cell);
    const cells = holding.cellsBeyond(move), depth = holding.depthBeyond(move);
    const eats = grid.has(food, cell), toFood = holding.movesToFood >> move & 1;
    const approach = (distance - grid.distance(cell, nearest.head)) * 3 / (1 + distance);
    const damage = eats ? 0 : position.damageAt(cell);
    let i = move * MOVE_FEATURES;
    features[i++] = exits === 0 ? 1 : 0;
    features[i++] = exits === 1 ? 1 : 0;
    features[i++] = exits === 3 ? 1 : 0;
    features[i++] = (threats & LONGER) === 0 ? 0 : 1;
    features[i++] = (threats & EQUAL) === 0 ? 0 : 1;
    features[i++] = (threats & SHORTER) === 0 ? 0 : 1;
    features[i++] = cells / (holding.cells + 1);
    features[i++] = 3 / (3 + cells);
    features[i++] = depth / (holding.depth + 1);
    features[i++] = holding.border === 0 ? exits / 3 : 0;
    features[i++] = eats ? 1 : 0;
    features[i++] = toFood;
    features[i++] = toFood * 3 / (2 + holding.foodStep);
    features[i++] = toFood * 15 / (15 + health);
    features[i++] = snake.length > nearest.length ? approach : 0;
    features[i++] = snake.length === nearest.length ? approach : 0;
    features[i++] = snake.length < nearest.length ? approach : 0;
    features[i++] = grid.margin[cell] === 0 ? 1 : 0;
    features[i++] = (grid.offCentre[cell] - grid.offCentre[head]) * 6;
    features[i++] = Math.min(1, damage / 30);
    features[i++] = damage + 1 >= health && !eats ? 1 : 0;
    features[i++] = grid.neighbours[4 * head + (move ^ 2)] === neck ? 1 : 0;
    features[i++] = 2 * (holding.movesToSmallerRooms >> move & 1);
    // No direction is better than another, but many snakes break their ties in a fixed order.
    for (let direction = 0; direction < 4; direction++) features[i++] = direction === move ? 2 : 0;
  }
  return freeMoves;
}
