/** Builds a position from a small drawing, for a bot's tests. */

import { START_LENGTH } from "../rules/board.ts";
import { FLOOR_CHARACTER, MAX_SIDE, WALL_CHARACTER } from "../rules/grid.ts";
import type { Cell, Direction, Position, Snake, SnakeView } from "../rules/types.ts";
import { DIRECTIONS, nextCell } from "./helpers.ts";

const HEADS = "ABCDEFGH";
/** In the order of `DIRECTIONS`. */
const ARROWS = "^>v<";
const APPLE = "*";

type PictureRules = Pick<Position, "wraps" | "tail"> & { step?: number };

/** A drawing's characters, by row. */
type Rows = readonly (readonly string[])[];

/**
 * The view that `picture` draws, a line a row. `A` is your head and `B` to `H` are the rivals'. A
 * body is arrows that lead to its head, `*` an apple, `#` a wall and `.` floor. Spaces and blank
 * lines do not count. A snake of under three cells is still unrolling.
 */
export function fromPicture(picture: string, rules: PictureRules = {}): SnakeView {
  const { wraps = false, tail = "leaves", step = 0 } = rules;
  if (tail !== "leaves" && tail !== "solid") refuse('tail is "leaves" or "solid"');
  const rows = rowsOf(picture);
  const [apple, ...apples] = cellsWith(rows, APPLE);
  const heads = [...HEADS].flatMap((letter) => {
    const cells = cellsWith(rows, letter);
    if (cells.length > 1) refuse(`${letter} is at ${cells.map(cellText).join(" and ")}`);
    if (cells.length === 0 && letter === HEADS[0]) refuse("it needs your head, A");
    return cells;
  });
  if (apple === undefined) refuse(`it needs an apple, ${APPLE}`);
  const [me, ...rivals] = heads.map((head) => snakeAt(rows, head, wraps));
  const covered = new Set([me, ...rivals].flatMap(({ body }) => body.map(cellText)));
  const stray = cellsWith(rows, ARROWS).find((cell) => !covered.has(cellText(cell)));
  if (stray !== undefined) refuse(`the arrow at ${cellText(stray)} leads to no head`);
  const [width, height, walls] = [rows[0].length, rows.length, cellsWith(rows, WALL_CHARACTER)];
  const board = { width, height, walls, wraps, tail, stepLimit: null };
  return { ...board, step, apples: [apple, ...apples], me, rivals };
}

function rowsOf(picture: string): Rows {
  if (typeof picture !== "string") refuse("it takes one string, with a line for each row");
  const rows = picture.split(/[\r\n]/).map((line) => [...line.replace(/\s/g, "")])
    .filter((row) => row.length > 0);
  if (rows.length > MAX_SIDE || rows[0]?.length > MAX_SIDE) {
    refuse(`a board is at most ${MAX_SIDE}x${MAX_SIDE}`);
  }
  const known = FLOOR_CHARACTER + WALL_CHARACTER + APPLE + ARROWS + HEADS;
  rows.forEach((row, y) => {
    const x = row.findIndex((character) => !known.includes(character));
    if (x >= 0) {
      refuse(`found "${row[x]}" at ${cellText({ x, y })}, expected . # * ^ > v < or A to H`);
    }
    if (row.length !== rows[0].length) {
      refuse(`row ${y} has ${row.length} cells, and row 0 has ${rows[0].length}`);
    }
  });
  return rows;
}

function cellsWith(rows: Rows, characters: string): Cell[] {
  return rows.flatMap((row, y) =>
    row.flatMap((character, x) => characters.includes(character) ? [{ x, y }] : [])
  );
}

/** A head with no body heads up, as a snake starts. */
function snakeAt(rows: Rows, head: Cell, wraps: boolean): Snake {
  const body = [head];
  const moves: Direction[] = [];
  while (true) {
    const [link, other] = arrowsInto(rows, body.at(-1)!, wraps);
    if (link === undefined) break;
    if (other !== undefined) refuse(`two arrows lead to ${cellText(body.at(-1)!)}`);
    body.push(link.from);
    moves.push(link.move);
  }
  return { head, heading: moves[0] ?? "up", length: Math.max(body.length, START_LENGTH), body };
}

function arrowsInto(rows: Rows, cell: Cell, wraps: boolean): { from: Cell; move: Direction }[] {
  const [width, height] = [rows[0].length, rows.length];
  return DIRECTIONS.flatMap((move, index) => {
    const { x, y } = nextCell(cell, DIRECTIONS[index ^ 2]);
    const from = wraps ? { x: (x + width) % width, y: (y + height) % height } : { x, y };
    return rows[from.y]?.[from.x] === ARROWS[index] ? [{ from, move }] : [];
  });
}

function cellText({ x, y }: Cell): string {
  return `(${x},${y})`;
}

function refuse(reason: string): never {
  throw new Error(`fromPicture: ${reason}`);
}
