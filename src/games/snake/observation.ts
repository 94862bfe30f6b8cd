/**
 * Snake's planes for a learning policy. They are read off the board, as a view is slow to build.
 */

import { bodyShade } from "../snake_board/body_shade.ts";
import type { StateEncoder } from "../spec.ts";
import { type Board, scoreOf } from "./rules/board.ts";
import { cellAt, numberOf } from "./rules/grid.ts";
import type { State } from "./rules/mod.ts";
import { closingCells } from "./rules/twists/brawl.ts";
import type { Cell } from "./rules/types.ts";

/** Each body's plane follows that of its head. */
const PLANES = { head: 0, apples: 2, walls: 3, rivalHeads: 4 };
/** The planes of the twists come after all the others. */
const TWIST_PLANES = { portals: 0, golden: 1, poison: 2, comingWalls: 3 };

export function stateEncoder({ board: sample }: State): StateEncoder<State> {
  const { grid, grid: { width, height } } = sample;
  const area = width * height;
  const plainPlanes = sample.snakes.length > 1 ? 6 : 4;
  const planes = plainPlanes + (sample.twists === null ? 0 : Object.keys(TWIST_PLANES).length);
  const indexOfPlace = grid.ground.map((_, place) => numberOf(cellAt(grid, place), width));
  return {
    shape: [planes, height, width],
    goals: ["cleared"],
    score: ({ board }, seat) => scoreOf(board.snakes[seat]),
    write({ board }, seat, bytes, offset): void {
      const { cells, snakes, apples, grid: { walls } } = board;
      for (let other = 0; other < snakes.length; other++) {
        const { head, tail, length, covered } = snakes[other];
        if (covered === 0) continue;
        const heads = offset + area * (other === seat ? PLANES.head : PLANES.rivalHeads);
        bytes[heads + indexOfPlace[head]] = 255;
        for (let place = tail, left = length - covered + 1; left <= length; left++) {
          bytes[heads + area + indexOfPlace[place]] = bodyShade(left, length);
          place = cells[place];
        }
      }
      for (const place of apples) bytes[offset + area * PLANES.apples + indexOfPlace[place]] = 255;
      if (walls.length > 0) writeCells(walls, 255, width, bytes, offset + area * PLANES.walls);
      if (board.twists !== null) writeTwists(board, bytes, offset + area * plainPlanes);
    },
  };
}

function writeTwists({ grid, twists, step }: Board, bytes: Uint8Array, offset: number): void {
  const { width, height, portals } = grid;
  const { golden, poison = [], sprouts = [], brawl } = twists!;
  const write = (plane: number, cells: readonly Cell[], value = 255): void =>
    writeCells(cells, value, width, bytes, offset + plane * width * height);
  // The two ends of a portal share a value.
  portals.forEach((ends, pair) => write(TWIST_PLANES.portals, ends, 255 - 85 * pair));
  if (golden) write(TWIST_PLANES.golden, [golden.cell], Math.min(255, 128 + golden.until - step));
  write(TWIST_PLANES.poison, poison);
  write(TWIST_PLANES.comingWalls, [...sprouts, ...closingCells({ width, height, step, brawl })]);
}

function writeCells(
  cells: readonly Cell[],
  value: number,
  width: number,
  bytes: Uint8Array,
  offset: number,
): void {
  for (let index = 0; index < cells.length; index++) {
    bytes[offset + numberOf(cells[index], width)] = value;
  }
}
