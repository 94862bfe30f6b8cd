import type { Cell, Position } from "./types.ts";

export const FREE = 0;
export const APPLE = 1;
export const WALL = 2;

export const MAX_SIDE = 200;
export const WALL_CHARACTER = "#";
export const FLOOR_CHARACTER = ".";

/** A grid as JSON. */
export interface Shape {
  width: number;
  height: number;
  /** A level's rows, of `WALL_CHARACTER` and `FLOOR_CHARACTER`. */
  walls?: readonly string[];
  wraps?: boolean;
}

/**
 * The shape of a board, which never changes. A place is an index in `ground`, which has a rim of
 * walls round the board. Apples are drawn by place, so the rim is part of what a seed plays.
 */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
  /** The level's rows, or null on a board without a level. */
  readonly rows: readonly string[] | null;
  /** The level's walls. The list and its cells are frozen, so that views can share them. */
  readonly walls: readonly Cell[];
  readonly stride: number;
  /** How many cells a snake can lie on. */
  readonly area: number;
  /** Each place of the empty board holds `FREE` or `WALL`. */
  readonly ground: Int32Array;
  /** The place that a step leads to, at the index 4 x place + heading. */
  readonly neighbours: Int32Array;
}

const GRIDS_KEPT = 16;
/** A cache of grids by shape, since a bot that tries moves copies the board many times a step. */
const knownGrids = new Map<string, Grid>();
/** Finds a grid from the `walls` array that all of its views share. */
const gridsByWalls = new WeakMap<readonly Cell[], Grid>();
/** A cache of the last grid without walls, since the helpers ask for it at every move. */
let lastOpen: Grid | undefined;

export function gridOf(shape: Shape): Grid {
  const { width, height, wraps = false, walls = [] } = shape;
  const key = `${width}x${height} ${wraps} ${walls.join("")}`;
  if (knownGrids.size > GRIDS_KEPT) knownGrids.clear();
  if (!knownGrids.has(key)) knownGrids.set(key, buildGrid(shape));
  return knownGrids.get(key)!;
}

/** Returns the grid of `position`. Walls that a bot has listed itself are read again each time. */
export function gridUnder({ width, height, wraps = false, walls = [] }: Position): Grid {
  if (walls.length === 0) {
    const isLast = lastOpen?.width === width && lastOpen.height === height &&
      lastOpen.wraps === wraps;
    return isLast ? lastOpen! : lastOpen = gridOf({ width, height, wraps });
  }
  const known = gridsByWalls.get(walls);
  if (known?.width === width && known.height === height && known.wraps === wraps) return known;
  const rows = Array.from({ length: height }, () => new Array(width).fill(FLOOR_CHARACTER));
  for (const { x, y } of walls) if (rows[y]?.[x] !== undefined) rows[y][x] = WALL_CHARACTER;
  return gridOf({ width, height, wraps, walls: rows.map((row) => row.join("")) });
}

/** Returns a grid as JSON. It leaves out the defaults, so that released saves keep their form. */
export function shapeOf({ width, height, wraps, rows }: Grid): Shape {
  return { width, height, ...(rows && { walls: [...rows] }), ...(wraps && { wraps }) };
}

function buildGrid({ width, height, wraps = false, walls: rows }: Shape): Grid {
  const stride = width + 2;
  const ground = new Int32Array(stride * (height + 2)).fill(WALL);
  const neighbours = new Int32Array(4 * ground.length);
  const walls: Cell[] = [];
  const reach = (x: number, y: number): number =>
    placeAt({ stride }, wraps ? { x: (x + width) % width, y: (y + height) % height } : { x, y });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const place = reach(x, y);
      if (rows?.[y][x] === WALL_CHARACTER) walls.push(Object.freeze({ x, y }));
      else ground[place] = FREE;
      neighbours.set(
        [reach(x, y - 1), reach(x + 1, y), reach(x, y + 1), reach(x - 1, y)],
        4 * place,
      );
    }
  }
  const grid = {
    width,
    height,
    wraps,
    rows: rows ? [...rows] : null,
    walls: Object.freeze(walls),
    stride,
    area: width * height - walls.length,
    ground,
    neighbours,
  };
  gridsByWalls.set(grid.walls, grid);
  return grid;
}

export function placeAt({ stride }: Pick<Grid, "stride">, { x, y }: Cell): number {
  return (y + 1) * stride + x + 1;
}

export function cellAt({ stride }: Grid, place: number): Cell {
  return { x: place % stride - 1, y: Math.floor(place / stride) - 1 };
}

export function neighbour({ neighbours }: Grid, place: number, heading: number): number {
  return neighbours[4 * place + heading];
}

/** Whether one step leads from `place` to `other`. */
export function touches(grid: Grid, place: number, other: number): boolean {
  for (let heading = 0; heading < 4; heading++) {
    if (neighbour(grid, place, heading) === other) return true;
  }
  return false;
}
