/** Adds the twists that the options ask for to an opening board. */

import type { Random } from "../../../../core/random.ts";
import { ensure } from "../../../../core/schema.ts";
import { setWalls, type Twists, uncovered } from "../board.ts";
import { type BoardData, boardDataOf, buildBoard } from "../board_data.ts";
import { cellAt, cellNumbered, gridOf, placeAt, ringOf, WALL } from "../grid.ts";
import { hasTwists, type Options } from "../options.ts";
import type { Cell, Portal } from "../types.ts";
import { OPENING_BRAWL } from "./brawl.ts";
import { farthestOf } from "../distances.ts";
import { placeRival, RIVAL_LENGTH } from "./rival.ts";

/** A board gets a second pair of portals from this many cells on. */
const CELLS_FOR_TWO_PAIRS = 400;
const MOST_TRIES = 200;

export function withTwists(plain: BoardData, options: Options, random: Random): BoardData {
  if (!hasTwists(options)) return plain;
  const { stage } = options;
  const twists: Twists = {
    ...(options.golden && { golden: null }),
    ...(options.poison && { poison: [...stage?.poison ?? []] }),
    ...(options.growth && { sprouts: [] }),
    ...(options.speedUp && { pace: 1 }),
    ...(options.rival && { rival: { restsUntil: 0 } }),
    ...(options.brawl && { brawl: OPENING_BRAWL }),
    meals: 0,
    stepsSaved: 0,
  };
  const portals = stage?.portals ?? (options.portals ? randomPortals(plain, random) : []);
  const rival = { ...plain.snakes[0], length: RIVAL_LENGTH, diedAt: 0 };
  const snakes = options.rival ? [...plain.snakes, rival] : plain.snakes;
  // Poison undoes meals, so a bot could eat for ever without filling the board or stalling.
  const isEndless = options.poison && plain.stallAfter > 0 && plain.stepLimit === 0;
  const stepLimit = isEndless ? (plain.width * plain.height) ** 2 : plain.stepLimit;
  const board = buildBoard({ ...plain, portals, snakes, twists, stepLimit });
  const needed = Number(options.exit !== null) + Number(options.rival) + 1;
  ensure(uncovered(board) >= needed, "the board has too little floor for these twists");
  if (options.exit !== null) {
    const heads = board.snakes.slice(0, board.seats).map(({ head }) => head);
    const cell = stage?.exit ?? cellAt(board.grid, farthestOf(board, heads)!);
    board.twists!.exit = { cell, score: options.exit, isOpen: false };
    setWalls(board, [cell], true);
  }
  if (options.rival) placeRival(board);
  return boardDataOf(board);
}

/** Picks pairs of cells that lie well apart, each with only floor round it. There may be none. */
function randomPortals(data: BoardData, random: Random): Portal[] {
  const { width, height } = data;
  const grid = gridOf(data);
  const starts = data.snakes.map(({ body: [cell] }) => cellNumbered(cell, width));
  const gap = (a: Cell, b: Cell): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  const ends: Cell[] = [];
  const wanted = grid.area < CELLS_FOR_TWO_PAIRS ? 2 : 4;
  for (let tries = 0; tries < MOST_TRIES && ends.length < wanted; tries++) {
    const cell = { x: random.below(width), y: random.below(height) };
    const isClear = [placeAt(grid, cell), ...ringOf(grid, cell)].every((place) =>
      grid.ground[place] !== WALL
    );
    const isApart = ends.every((end) => gap(end, cell) > 2) &&
      starts.every((start) => gap(start, cell) > 0) &&
      (ends.length % 2 === 0 || gap(ends.at(-1)!, cell) >= Math.max(width, height) / 3);
    if (isClear && isApart) ends.push(cell);
  }
  return [0, 2].filter((first) => first + 1 < ends.length)
    .map((first) => [ends[first], ends[first + 1]]);
}
