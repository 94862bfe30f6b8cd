import { countBits, countCells, USUAL_AREA } from "../grid.ts";
import type { Position, Snake } from "../position.ts";
import { NEVER, type Territory } from "./territory.ts";

/** What is measured of each side, in the order in which `measure` writes it. */
export const FEATURES = [
  "longer", // 1 if it is the longer
  "lead", // by how much, levelling off
  "cells", // its territory
  "rootCells", // the square root of that
  "bodyCells", // those of its cells that a body has yet to leave
  "edgeCells", // those beside a wall
  "nearCells", // those within a few steps
  "food", // the food in its territory
  "foodNearness", // of the nearest
  "noExit", // 1 if it reaches no cell that a body leaves
  "exitSteps", // or else the steps to the first
  "shutIn", // 1 if it runs out of cells
  "stepsLeft", // and the steps until it does
  "onEdge", // 1 if its head is beside a wall
  "margin", // its head's distance from the wall
  "health",
  "pressure", // how near its head is to a shorter rival's
] as const;

export type Feature = typeof FEATURES[number];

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
  const { grid, blocked, food } = position;
  const { cells, nearCells, foodStep, exitStep, lastStep } = territory;
  let bodies = 0, edges = 0, meals = 0;
  for (let word = 0; word < cells.length; word++) {
    const owned = cells[word];
    bodies += countBits(owned & blocked[word]);
    edges += countBits(owned & grid.edge[word]);
    for (let rest = owned & food[word]; rest !== 0; rest &= rest - 1) meals++;
  }
  const scale = USUAL_AREA / grid.area;
  const room = roomOf(position, territory);
  const lead = Math.max(0, snake.length - other.length);
  const margin = grid.margin[snake.head];
  let i = 0;
  features[i++] = lead > 0 ? 1 : 0;
  features[i++] = lead / (lead + 3);
  features[i++] = room / 32;
  features[i++] = Math.sqrt(room) / 4;
  features[i++] = bodies * scale / 8;
  features[i++] = edges * scale / 16;
  features[i++] = Math.sqrt(nearCells) / 2;
  features[i++] = Math.sqrt(meals);
  features[i++] = foodStep === NEVER ? 0 : 4 / (3 + foodStep);
  features[i++] = exitStep === NEVER ? 1 : 0;
  features[i++] = Math.min(1, exitStep / 14);
  features[i++] = lastStep === NEVER ? 0 : 1;
  features[i++] = Math.min(1, lastStep / 14);
  features[i++] = margin === 0 ? 1 : 0;
  features[i++] = margin / 3;
  features[i++] = snake.health / 100;
  features[i++] = lead > 0 ? 4 / (2 + grid.distance(snake.head, other.head)) : 0;
}

/** The size of a territory, with hazards, and cells that may soon be, counting for less. */
function roomOf({ grid, hazards, hasHazards, royale }: Position, { cells }: Territory): number {
  let room = countCells(cells);
  for (let word = 0; hasHazards && word < cells.length; word++) {
    room -= HAZARD_DISCOUNT * countBits(cells[word] & hazards[word]);
  }
  for (let word = 0; royale !== null && royale.rimRisk > 0 && word < cells.length; word++) {
    room -= HAZARD_DISCOUNT * royale.rimRisk * countBits(cells[word] & royale.rim[word]);
  }
  return room * USUAL_AREA / grid.area;
}

/** From 0 on an empty board to 1 on a crowded one. */
export function crowding({ grid }: Position, snake: Snake, other: Snake): number {
  return Math.min(1, (snake.length + other.length) * USUAL_AREA / grid.area / 70);
}

/** 0 for the shorter snake, 1 for equals, 2 for the longer. */
export function standing(snake: Snake, other: Snake): number {
  return 1 + Math.sign(snake.length - other.length);
}
