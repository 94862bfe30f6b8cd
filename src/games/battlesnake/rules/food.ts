import type { Random } from "../../../core/random.ts";
import { DIRECTIONS, isInside, stepFrom } from "./cells.ts";
import { MAX_SIDE } from "./options.ts";
import { isAlive, type Position } from "./position.ts";
import type { Cell } from "./types.ts";

interface FoodRules {
  minimumFood: number;
  foodSpawnChance: number;
}

/** All games share this table, since making one takes longer than a turn. */
const takenCells = new Uint8Array(MAX_SIDE ** 2);

/**
 * Adds food up to the minimum, or else one by chance. As in the official engine, that chance is 1%
 * less than its setting.
 */
export function spawnFood(position: Position, rules: FoodRules, random: Random): void {
  const shortfall = rules.minimumFood - position.food.length;
  if (shortfall > 0) addFood(position, shortfall, random);
  else if (random.below(100) < rules.foodSpawnChance - 1) addFood(position, 1, random);
}

/** Adds food on random cells that have no food or living snake, and no living head beside them. */
export function addFood(position: Position, count: number, random: Random): void {
  const { width, height, snakes, food } = position;
  const isTaken = takenCells.fill(0, 0, width * height);
  const take = (cell: Cell): void => {
    if (isInside(position, cell)) isTaken[cell.y * width + cell.x] = 1;
  };
  food.forEach(take);
  for (const { body } of snakes.filter(isAlive)) {
    body.forEach(take);
    for (const direction of DIRECTIONS) take(stepFrom(body[0], direction));
  }
  let free = 0;
  for (let index = 0; index < width * height; index++) free += 1 - isTaken[index];
  for (let added = 0; added < count && free > 0; added++) {
    const index = nthFree(isTaken, random.below(free--));
    isTaken[index] = 1;
    food.push({ x: index % width, y: Math.floor(index / width) });
  }
}

/** The index of the free cell that has `before` free cells before it. */
function nthFree(isTaken: Uint8Array, before: number): number {
  let index = 0;
  while (isTaken[index] === 1 || before-- > 0) index++;
  return index;
}
