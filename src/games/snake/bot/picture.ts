/** Builds a position from a small drawing, for a bot's tests. */

import { START_LENGTH } from "../rules/board.ts";
import {
  cellsWith,
  EXIT_CHARACTER,
  POISON_CHARACTER,
  PORTAL_CHARACTERS,
  portalsIn,
  type Rows,
} from "../rules/drawing.ts";
import { FLOOR_CHARACTER, MAX_SIDE, WALL_CHARACTER } from "../rules/grid.ts";
import type { Cell, Direction, Position, Snake, SnakeView } from "../rules/types.ts";
import { DIRECTIONS, nextCell, type Surface } from "./helpers.ts";

const HEADS = "ABCDEFGH";
/** In the order of `DIRECTIONS`. */
const ARROWS = "^>v<";
const APPLE = "*";
const GOLDEN = "$";

type PictureRules = Pick<Position, "wraps" | "tail"> & { step?: number };

/**
 * The view that `picture` draws, a line a row. `A` is your head and `B` to `H` are the rivals'. A
 * body is arrows that lead to its head, `*` an apple, `#` a wall and `.` floor. Spaces and blank
 * lines do not count. A snake of under three cells is still unrolling. Of the twists, `$` is
 * a golden apple that waits, `x` poison, `O` an open exit, and two equal digits are a portal.
 */
export function fromPicture(picture: string, rules: PictureRules = {}): SnakeView {
  const { wraps = false, tail = "leaves", step = 0 } = rules;
  if (tail !== "leaves" && tail !== "solid") refuse('tail is "leaves" or "solid"');
  const rows = rowsOf(picture);
  const [apple, ...apples] = cellsWith(rows, APPLE + EXIT_CHARACTER);
  const heads = [...HEADS].flatMap((letter) => {
    const cells = cellsWith(rows, letter);
    if (cells.length > 1) refuse(`${letter} is at ${cells.map(cellText).join(" and ")}`);
    if (cells.length === 0 && letter === HEADS[0]) refuse("it needs your head, A");
    return cells;
  });
  if (apple === undefined) refuse(`it needs an apple, ${APPLE}`);
  const [width, height, walls] = [rows[0].length, rows.length, cellsWith(rows, WALL_CHARACTER)];
  const board = { width, height, walls, wraps, tail, stepLimit: null, ...twistsIn(rows) };
  const [me, ...rivals] = heads.map((head) => snakeAt(rows, head, board));
  const covered = new Set([me, ...rivals].flatMap(({ body }) => body.map(cellText)));
  const stray = cellsWith(rows, ARROWS).find((cell) => !covered.has(cellText(cell)));
  if (stray !== undefined) refuse(`the arrow at ${cellText(stray)} leads to no head`);
  return { ...board, step, apples: [apple, ...apples], me, rivals };
}

function rowsOf(picture: string): Rows {
  if (typeof picture !== "string") refuse("it takes one string, with a line for each row");
  const rows = picture.split(/[\r\n]/).map((line) => [...line.replace(/\s/g, "")])
    .filter((row) => row.length > 0);
  if (rows.length > MAX_SIDE || rows[0]?.length > MAX_SIDE) {
    refuse(`a board is at most ${MAX_SIDE}x${MAX_SIDE}`);
  }
  const known = FLOOR_CHARACTER + WALL_CHARACTER + APPLE + ARROWS + HEADS + GOLDEN +
    POISON_CHARACTER + EXIT_CHARACTER + PORTAL_CHARACTERS;
  rows.forEach((row, y) => {
    const x = row.findIndex((character) => !known.includes(character));
    if (x >= 0) {
      refuse(
        `found "${row[x]}" at ${
          cellText({ x, y })
        }, expected . # * ^ > v < $ x O, 1 to 3 or A to H`,
      );
    }
    if (row.length !== rows[0].length) {
      refuse(`row ${y} has ${row.length} cells, and row 0 has ${rows[0].length}`);
    }
  });
  return rows;
}

function twistsIn(rows: Rows): Pick<Position, "portals" | "golden" | "poison" | "exit"> {
  const lone = [...PORTAL_CHARACTERS].find((digit) =>
    ![0, 2].includes(cellsWith(rows, digit).length)
  );
  if (lone !== undefined) refuse(`a portal has two ends, so ${lone} must be there twice`);
  const [goldens, poison, exits] = [GOLDEN, POISON_CHARACTER, EXIT_CHARACTER]
    .map((character) => cellsWith(rows, character));
  if (goldens.length > 1) refuse(`there is one golden apple, ${GOLDEN}, at most`);
  if (exits.length > 0 && cellsWith(rows, APPLE + EXIT_CHARACTER).length > 1) {
    refuse(`an open exit, ${EXIT_CHARACTER}, is the only apple`);
  }
  const portals = portalsIn(rows);
  return {
    ...(portals.length > 0 && { portals }),
    ...(goldens.length > 0 && { golden: { cell: goldens[0], until: Number.MAX_SAFE_INTEGER } }),
    ...(poison.length > 0 && { poison }),
    ...(exits.length > 0 && { exit: { cell: exits[0], score: 0, isOpen: true } }),
  };
}

/** A head with no body heads up, as a snake starts. */
function snakeAt(rows: Rows, head: Cell, board: Surface): Snake {
  const body = [head];
  const moves: Direction[] = [];
  while (true) {
    const [link, other] = arrowsInto(rows, body.at(-1)!, board);
    if (link === undefined) break;
    if (other !== undefined) refuse(`two arrows lead to ${cellText(body.at(-1)!)}`);
    body.push(link.from);
    moves.push(link.move);
  }
  return { head, heading: moves[0] ?? "up", length: Math.max(body.length, START_LENGTH), body };
}

function arrowsInto(rows: Rows, cell: Cell, board: Surface): { from: Cell; move: Direction }[] {
  return DIRECTIONS.flatMap((move, index) => {
    const from = nextCell(cell, DIRECTIONS[index ^ 2], board);
    return rows[from.y]?.[from.x] === ARROWS[index] ? [{ from, move }] : [];
  });
}

function cellText({ x, y }: Cell): string {
  return `(${x},${y})`;
}

function refuse(reason: string): never {
  throw new Error(`fromPicture: ${reason}`);
}
