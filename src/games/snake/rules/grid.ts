import type { Cell } from "./types.ts";

export const FREE = 0;
export const APPLE = 1;
export const WALL = 2;

/**
 * The shape of a board, which never changes. A place is an index in `ground`, which has a rim of
 * walls round the board. Apples are drawn by place, so the rim is part of what a seed plays.
 */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** How many cells a snake can lie on. */
  readonly area: number;
  /** `FREE` or `WALL`, by place. */
  readonly ground: Int32Array;
  /** Where a step leads, at 4 x place + heading. */
  readonly neighbours: Int32Array;
}

const GRIDS_KEPT = 16;
/** A bot that tries moves copies the board many times a step. */
const knownGrids = new Map<string, Grid>();

export function gridOf(width: number, height: number): Grid {
  const key = `${width}x${height}`;
  if (knownGrids.size > GRIDS_KEPT) knownGrids.clear();
  if (!knownGrids.has(key)) knownGrids.set(key, buildGrid(width, height));
  return knownGrids.get(key)!;
}

function buildGrid(width: number, height: number): Grid {
  const stride = width + 2;
  const ground = new Int32Array(stride * (height + 2)).fill(WALL);
  const neighbours = new Int32Array(4 * ground.length);
  const grid = { width, height, stride, area: width * height, ground, neighbours };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const place = placeAt(grid, { x, y });
      ground[place] = FREE;
      neighbours.set([place - stride, place + 1, place + stride, place - 1], 4 * place);
    }
  }
  return grid;
}

export function placeAt({ stride }: Grid, { x, y }: Cell): number {
  return (y + 1) * stride + x + 1;
}

export function cellAt({ stride }: Grid, place: number): Cell {
  return { x: place % stride - 1, y: Math.floor(place / stride) - 1 };
}

export function neighbour({ neighbours }: Grid, place: number, heading: number): number {
  return neighbours[4 * place + heading];
}
