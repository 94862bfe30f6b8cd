import type { Cell, Portal, Position } from "./types.ts";

export const POISON = -2;
export const GOLDEN = -1;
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
  portals?: readonly Portal[];
}

/**
 * The shape of a board. A twist that moves a wall gives the board another grid.
 * A place is an index in `ground`, which has a rim of walls round the board.
 * Apples are drawn by place, so the rim is part of what a seed plays.
 */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
  /** The level's rows, or null on a board without a level. */
  readonly rows: readonly string[] | null;
  /** The level's walls. The list and its cells are frozen, so that views can share them. */
  readonly walls: readonly Cell[];
  /** The portals, frozen as the walls are. In `ground` they are walls, since nothing lies there. */
  readonly portals: readonly Portal[];
  readonly stride: number;
  /** How many cells a snake can lie on. */
  readonly area: number;
  /** Each place of the empty board holds `FREE` or `WALL`. */
  readonly ground: Int32Array;
  /** The place that a step leads to, at the index 4 x place + heading. */
  readonly neighbours: Int32Array;
}

const NO_PORTALS: readonly Portal[] = Object.freeze([]);
const GRIDS_KEPT = 16;
/** A cache of grids by shape, since a bot that tries moves copies the board many times a step. */
const knownGrids = new Map<string, Grid>();
/** Finds a grid from the `walls` array that all of its views share. */
const gridsByWalls = new WeakMap<readonly Cell[], Grid>();
/** A cache of the last grid without walls, since each new game and each helper asks for it. */
let lastOpen: Grid | undefined;

export function gridOf(shape: Shape): Grid {
  const { width, height, wraps = false, walls, portals } = shape;
  if (walls !== undefined || portals !== undefined) return cachedGrid(shape);
  const isLast = lastOpen?.width === width && lastOpen.height === height &&
    lastOpen.wraps === wraps;
  return isLast ? lastOpen! : lastOpen = cachedGrid(shape);
}

function cachedGrid(shape: Shape): Grid {
  const { width, height, wraps = false, walls = [], portals = [] } = shape;
  const ends = portals.flat().map((end) => numberOf(end, width));
  const key = `${width}x${height} ${wraps} ${ends} ${walls.join("")}`;
  if (knownGrids.size > GRIDS_KEPT) knownGrids.clear();
  if (!knownGrids.has(key)) knownGrids.set(key, buildGrid(shape));
  return knownGrids.get(key)!;
}

/** Returns the grid of `position`. Walls that a bot has listed itself are read again each time. */
export function gridUnder(position: Position): Grid {
  const { width, height, wraps = false, walls = [], portals } = position;
  if (walls.length === 0 && portals === undefined) return gridOf({ width, height, wraps });
  const known = gridsByWalls.get(walls);
  const isKnown = known?.width === width && known.height === height && known.wraps === wraps &&
    known.portals === (portals ?? NO_PORTALS);
  if (isKnown) return known;
  const rows = Array.from({ length: height }, () => new Array(width).fill(FLOOR_CHARACTER));
  for (const { x, y } of walls) if (rows[y]?.[x] !== undefined) rows[y][x] = WALL_CHARACTER;
  return gridOf({ width, height, wraps, portals, walls: rows.map((row) => row.join("")) });
}

/** Returns a grid as JSON. It leaves out the defaults, so that released saves keep their form. */
export function shapeOf({ width, height, wraps, rows, portals }: Grid): Shape {
  return {
    width,
    height,
    ...(rows && { walls: [...rows] }),
    ...(wraps && { wraps }),
    ...(portals.length > 0 && { portals: portals.map(([a, b]) => [{ ...a }, { ...b }] as const) }),
  };
}

/** Returns the grid that differs from `grid` in whether `cells` are walls. */
export function withWalls(grid: Grid, cells: readonly Cell[], isWall: boolean): Grid {
  const { width, height, rows } = grid;
  const walls = [...rows ?? new Array<string>(height).fill(FLOOR_CHARACTER.repeat(width))];
  for (const { x, y } of cells) {
    walls[y] = [...walls[y]].with(x, isWall ? WALL_CHARACTER : FLOOR_CHARACTER).join("");
  }
  return gridOf({ ...shapeOf(grid), walls });
}

function buildGrid({ width, height, wraps = false, walls: rows, portals = [] }: Shape): Grid {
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
  for (const portal of portals) joinEnds(portal.map(({ x, y }) => reach(x, y)), ground, neighbours);
  const frozen = portals.map((ends) => Object.freeze(ends.map((end) => Object.freeze({ ...end }))));
  const grid = {
    width,
    height,
    wraps,
    rows: rows ? [...rows] : null,
    walls: Object.freeze(walls),
    portals: frozen.length > 0 ? Object.freeze(frozen) as readonly Portal[] : NO_PORTALS,
    stride,
    area: width * height - walls.length - 2 * portals.length,
    ground,
    neighbours,
  };
  gridsByWalls.set(grid.walls, grid);
  return grid;
}

/** Makes each step into one end of a portal lead to the place beyond the other end. */
function joinEnds(ends: readonly number[], ground: Int32Array, neighbours: Int32Array): void {
  ends.forEach((end, index) => {
    ground[end] = WALL;
    for (let heading = 0; heading < 4; heading++) {
      const before = neighbours[4 * end + (heading ^ 2)];
      neighbours[4 * before + heading] = neighbours[4 * ends[1 - index] + heading];
    }
  });
}

export function placeAt({ stride }: Pick<Grid, "stride">, { x, y }: Cell): number {
  return (y + 1) * stride + x + 1;
}

export function cellAt({ stride }: Grid, place: number): Cell {
  return { x: place % stride - 1, y: Math.floor(place / stride) - 1 };
}

/** Returns the number by which saves and observations know `cell`. It does not count the rim. */
export function numberOf({ x, y }: Cell, width: number): number {
  return y * width + x;
}

export function cellNumbered(number: number, width: number): Cell {
  return { x: number % width, y: Math.floor(number / width) };
}

export function neighbour({ neighbours }: Grid, place: number, heading: number): number {
  return neighbours[4 * place + heading];
}

/** Returns the eight places round `cell`, clockwise from above. It ignores edges and portals. */
export function ringOf(grid: Grid, cell: Cell): number[] {
  const [place, row] = [placeAt(grid, cell), grid.stride];
  return [-row, 1 - row, 1, 1 + row, row, row - 1, -1, -1 - row].map((offset) => place + offset);
}

/** Whether one step leads from `place` to `other`. */
export function touches(grid: Grid, place: number, other: number): boolean {
  for (let heading = 0; heading < 4; heading++) {
    if (neighbour(grid, place, heading) === other) return true;
  }
  return false;
}
