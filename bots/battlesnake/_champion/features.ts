import { countBits } from "./grid.ts";
import type { Position, Snake } from "./position.ts";
import { NEVER, type Territory } from "./territory.ts";

/** What is measured of each side, in the order in which `measure` writes it. */
export const FEATURES = [
  "longer",
  "rootLead",
  "lead",
  "cells",
  "rootCells",
  "bodyCells",
  "edgeCells",
  "nearCells",
  "food",
  "foodNearness",
  "noExit",
  "exitSteps",
  "shutIn",
  "onEdge",
  "margin",
  "health",
  "hunger",
  "pressure",
] as const;

export type Feature = typeof FEATURES[number];

/** The weights were fitted on this many cells, and counts are scaled to it. */
export const USUAL_AREA = 121;
/** The steps that a snake is taken to need for a meal when it has no food in reach. */
const FAR_FOOD = 20;
/** How much less a cell is worth for being a hazard. */
const HAZARD_DISCOUNT = 0.7;

/** Writes the features of `snake`, which holds `territory` and plays against `other`. */
export function measure(
  features: Float64Array,
  position: Position,
  snake: Snake,
  other: Snake,
  territory: Territory,
): void {
  const { grid, blocked, food, hazards, hasHazards, damage } = position;
  const { cells, nearCells, foodStep, exitStep, lastStep } = territory;
  let all = 0, bodies = 0, edges = 0, meals = 0, harmful = 0;
  for (let word = 0; word < cells.length; word++) {
    const owned = cells[word];
    all += countBits(owned);
    bodies += countBits(owned & blocked[word]);
    edges += countBits(owned & grid.edge[word]);
    if (hasHazards) harmful += countBits(owned & hazards[word]);
    for (let rest = owned & food[word]; rest !== 0; rest &= rest - 1) meals++;
  }
  const scale = USUAL_AREA / grid.area;
  const room = (all - HAZARD_DISCOUNT * harmful) * scale;
  const lead = Math.max(0, snake.length - other.length);
  const margin = grid.margin[snake.head];
  // A head in a hazard is taken to need two more steps to get out.
  const spare = snake.health - (foodStep === NEVER ? FAR_FOOD : foodStep) - 2 * damage[snake.head];
  let i = 0;
  features[i++] = lead > 0 ? 1 : 0;
  features[i++] = Math.sqrt(lead);
  features[i++] = lead / 4;
  features[i++] = room / 32;
  features[i++] = Math.sqrt(room) / 4;
  features[i++] = bodies * scale / 8;
  features[i++] = edges * scale / 16;
  features[i++] = Math.sqrt(nearCells) / 2;
  features[i++] = Math.sqrt(meals);
  features[i++] = foodStep === NEVER ? 0 : 4 / (3 + foodStep);
  features[i++] = exitStep === NEVER ? 1 : 0;
  features[i++] = exitStep / 14;
  features[i++] = lastStep === NEVER ? 0 : 1;
  features[i++] = margin === 0 ? 1 : 0;
  features[i++] = margin / 3;
  features[i++] = snake.health / 100;
  features[i++] = Math.max(0, 1 - spare / 20);
  features[i++] = lead > 0 ? 4 / (2 + grid.distance(snake.head, other.head)) : 0;
}

/** From 0 on an empty board to 1 on a crowded one. */
export function crowding({ grid }: Position, snake: Snake, other: Snake): number {
  return Math.min(1, (snake.length + other.length) * USUAL_AREA / grid.area / 70);
}

/** 0 for the shorter snake, 1 for equals, 2 for the longer. */
export function standing(snake: Snake, other: Snake): number {
  return 1 + Math.sign(snake.length - other.length);
}
