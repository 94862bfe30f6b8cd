import type { Random } from "../../../core/random.ts";
import { DIRECTIONS, isInside, stepFrom } from "./cells.ts";
import { isAlive, type Position } from "./position.ts";
import type { Cell } from "./types.ts";

export interface FoodRules {
  minimumFood: number;
  foodSpawnChance: number;
}

/** Adds food up to the minimum, or else one by chance. The official chance is 1% under its setting. */
export function spawnFood(position: Position, rules: FoodRules, random: Random): void {
  const shortfall = rules.minimumFood - position.food.length;
  if (shortfall > 0) addFood(position, shortfall, random);
  else if (random.below(100) < rules.foodSpawnChance - 1) addFood(position, 1, random);
}

/** Adds food on random cells that hold no food or living snake, and are not beside a living head. */
export function addFood(position: Position, count: number, random: Random): void {
  const { width, height, snakes, food } = position;
  const isTaken = new Array<boolean>(width * height).fill(false);
  const take = (cell: Cell): void => {
    if (isInside(position, cell)) isTaken[cell.y * width + cell.x] = true;
  };
  food.forEach(take);
  for (const { body } of snakes.filter(isAlive)) {
    body.forEach(take);
    for (const direction of DIRECTIONS) take(stepFrom(body[0], direction));
  }
  const free: number[] = [];
  for (let index = 0; index < isTaken.length; index++) if (!isTaken[index]) free.push(index);
  for (let added = 0; added < count && free.length > 0; added++) {
    const [index] = free.splice(random.below(free.length), 1);
    food.push({ x: index % width, y: Math.floor(index / width) });
  }
}
