import { NO_CELL, USUAL_AREA } from "../grid.ts";
import type { Position, Snake } from "../position.ts";
import type { Holding } from "./holding.ts";
import { EQUAL, LONGER, nearestTo, threatsAt } from "./threats.ts";

/** The number of values that `measureSnake` writes. */
export const SNAKE_FEATURES = 64;

/** Writes what the network is told about one living snake. Most values lie between 0 and 1. */
export function measureSnake(
  features: Float32Array,
  position: Position,
  holdings: Holding[],
  index: number,
): void {
  const snake = position.snakes[index], holding = holdings[index];
  let i = measureRoom(features, 0, position, snake, holding);
  i = position.isConstrictor
    ? measureInheritance(features, i, position, holdings, index)
    : measureHealth(features, i, position, snake, holding);
  i = measureHead(features, i, position, snake);
  measureRivals(features, i, position, holdings, snake);
}

/** Each of these functions writes from index `i`, and returns the index after its last value. */
function measureRoom(
  features: Float32Array,
  i: number,
  { grid, living, royale }: Position,
  snake: Snake,
  holding: Holding,
): number {
  const { cells, exitStep, depth } = holding;
  const scale = USUAL_AREA / grid.area;
  features[i++] = Math.sqrt(cells * scale) / 6;
  features[i++] = cells * living / grid.area;
  features[i++] = 3 / (3 + cells);
  features[i++] = Math.min(1, cells / snake.length);
  features[i++] = holding.nearestCells / 8;
  features[i++] = holding.nearCells / 24;
  features[i++] = Math.sqrt(holding.bodyCells) / 4;
  features[i++] = exitStep === 0 ? 1 : 0;
  features[i++] = exitStep === 0 ? 0 : 3 / (2 + exitStep);
  features[i++] = holding.edgeCells / (cells + 1);
  features[i++] = holding.middleCells * scale / 12;
  features[i++] = holding.deadEnds / 4;
  features[i++] = holding.corridors / (cells + 1);
  features[i++] = Math.min(1, Math.abs(holding.evenExcess) / 6);
  features[i++] = Math.min(2, depth / 12);
  features[i++] = Math.sqrt(holding.border) / 4;
  features[i++] = holding.border === 0 ? 1 : 0;
  features[i++] = holding.hazardCells / (cells + 1);
  features[i++] = holding.hazardCells * scale / 30;
  features[i++] = royale === null ? 0 : royale.rimRisk * holding.rimCells / 3;
  return i;
}

function measureHealth(
  features: Float32Array,
  i: number,
  position: Position,
  { health, head }: Snake,
  { food, foodStep, foodNearness, healthAtFood }: Holding,
): number {
  const { royale, trails } = position;
  const hasFood = food > 0;
  features[i++] = 1 - health / 100;
  features[i++] = Math.max(0, 1 - health / 30);
  features[i++] = hasFood ? 0 : 10 / (10 + health);
  features[i++] = hasFood ? Math.max(0, 1 - healthAtFood / 20) : 0;
  features[i++] = Math.sqrt(food) / 2;
  features[i++] = hasFood ? 3 / (2 + foodStep) : 0;
  features[i++] = Math.min(2, foodNearness);
  features[i++] = Math.min(1, Math.max(0, position.damageAt(head)) / health);
  features[i++] = royale === null ? 0 : royale.stepsOut[head] / 3;
  features[i++] = royale === null ? 0 : 1 - royale.safeShare;
  features[i++] = trails === null ? 0 : 1;
  return i;
}

/**
 * Takes the place of health in constrictor. A death there clears a whole body off the board, and
 * the room goes to those that lie beside it and are still alive.
 */
function measureInheritance(
  features: Float32Array,
  i: number,
  { snakes, living, grid }: Position,
  holdings: Holding[],
  index: number,
): number {
  const { fillable, lastTouches, depth } = holdings[index];
  let weakest = index, least = Infinity, most = 0, outlived = 0, inherited = 0;
  for (let rival = 0; rival < snakes.length; rival++) {
    if (rival === index || !snakes[rival].isAlive) continue;
    const theirs = holdings[rival].fillable;
    if (theirs < least) weakest = rival;
    least = Math.min(least, theirs);
    most = Math.max(most, theirs);
    if (theirs >= fillable) continue;
    outlived++;
    if (lastTouches[rival] > 0) inherited += snakes[rival].length + theirs;
  }
  let heirs = 0;
  for (let heir = 0; heir < snakes.length; heir++) {
    if (heir !== weakest && snakes[heir].isAlive && holdings[heir].lastTouches[weakest] > 0) {
      heirs++;
    }
  }
  const isHeir = fillable > least && lastTouches[weakest] > 0;
  features[i++] = Math.sqrt(Math.max(0, fillable) * USUAL_AREA / grid.area) / 6;
  features[i++] = levelled(fillable - least, 2);
  features[i++] = levelled(fillable - least, 8);
  features[i++] = levelled(fillable - most, 2);
  features[i++] = levelled(fillable - most, 8);
  features[i++] = outlived / (living - 1);
  features[i++] = 2 * inherited / grid.area;
  features[i++] = isHeir ? 1 : 0;
  features[i++] = isHeir ? 1 / heirs : 0;
  features[i++] = isHeir ? lastTouches[weakest] / (depth + 1) : 0;
  features[i++] = isHeir ? 3 / (3 + Math.abs(lastTouches[weakest] - least)) : 0;
  return i;
}

function measureHead(features: Float32Array, i: number, position: Position, snake: Snake): number {
  const { grid } = position;
  let calm = 0, contested = 0;
  for (let move = 0; move < 4; move++) {
    const cell = position.freeNeighbour(snake.head, move);
    if (cell === NO_CELL) continue;
    if ((threatsAt(position, snake, cell) & (EQUAL | LONGER)) === 0) calm++;
    else contested++;
  }
  const margin = grid.margin[snake.head];
  const nearest = nearestTo(position, snake);
  const nearness = 4 / (2 + grid.distance(snake.head, nearest.head));
  const lead = snake.length - nearest.length;
  features[i++] = calm + contested === 0 ? 1 : 0;
  features[i++] = calm === 0 ? 1 : 0;
  features[i++] = calm === 1 ? 1 : 0;
  features[i++] = contested / 2;
  features[i++] = margin === 0 ? 1 : 0;
  features[i++] = margin === 1 ? 1 : 0;
  features[i++] = grid.offCentre[snake.head];
  features[i++] = nearness * (grid.offCentre[snake.head] - grid.offCentre[nearest.head]) * 3;
  features[i++] = lead > 0 ? nearness : 0;
  features[i++] = lead === 0 ? nearness : 0;
  features[i++] = lead < 0 ? nearness : 0;
  features[i++] = levelled(lead, 2);
  features[i++] = 4 / (2 + grid.distance(snake.head, snake.trail[snake.tailAt]));
  features[i++] = snake.stacked > 0 ? 1 : 0;
  return i;
}

function measureRivals(
  features: Float32Array,
  i: number,
  { grid, snakes, living }: Position,
  holdings: Holding[],
  snake: Snake,
): void {
  let longest = 0, shortest = Infinity, lengths = 0, longer = 0, equal = 0;
  let threat = 0, prey = 0, most = 0, least = Infinity, toWeakest = 0;
  for (let index = 0; index < snakes.length; index++) {
    const rival = snakes[index];
    if (rival === snake || !rival.isAlive) continue;
    const { length } = rival, { cells } = holdings[index];
    const nearness = 4 / (2 + grid.distance(snake.head, rival.head));
    longest = Math.max(longest, length);
    shortest = Math.min(shortest, length);
    lengths += length;
    if (length > snake.length) longer++;
    if (length === snake.length) equal++;
    if (length >= snake.length) threat += nearness * nearness;
    else prey += nearness * nearness;
    most = Math.max(most, cells);
    if (cells < least) toWeakest = nearness;
    least = Math.min(least, cells);
  }
  const rivals = living - 1, scale = USUAL_AREA / grid.area;
  features[i++] = levelled(snake.length - longest, 2);
  features[i++] = levelled(snake.length - longest, 8);
  features[i++] = levelled(snake.length - shortest, 3);
  features[i++] = levelled(snake.length - lengths / rivals, 6);
  features[i++] = longer + equal === 0 ? 1 : 0;
  features[i++] = longer / rivals;
  features[i++] = equal / rivals;
  features[i++] = threat;
  features[i++] = grid.margin[snake.head] === 0 ? threat : 0;
  features[i++] = prey;
  features[i++] = Math.sqrt(most * scale) / 8;
  features[i++] = 6 / (6 + least);
  features[i++] = toWeakest * 6 / (6 + least);
  features[i++] = rivals === 1 ? 1 : 0;
  features[i++] = rivals === 2 ? 1 : 0;
  features[i++] = Math.max(0, rivals - 3) / 4;
  features[i++] = 2 * (lengths + snake.length) / grid.area;
  features[i++] = snake.length / (snake.length + 15);
  features[i++] = 1 - scale > 0 ? 1 - scale : Math.max(-1, (1 - scale) / 2);
}

/** From -1 to 1, and half-way there at a lead of `half`. */
function levelled(lead: number, half: number): number {
  return lead / (Math.abs(lead) + half);
}
