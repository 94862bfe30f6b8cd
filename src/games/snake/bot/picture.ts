/** Builds a position from a small drawing, for a bot's tests. */

import {
  cellsWith,
  headsIn,
  refuse,
  type Rows,
  rowsOf,
  snakesAt,
} from "../../snake_board/picture.ts";
import { START_LENGTH } from "../rules/board.ts";
import {
  EXIT_CHARACTER,
  POISON_CHARACTER,
  PORTAL_CHARACTERS,
  portalsIn,
} from "../rules/drawing.ts";
import { FLOOR_CHARACTER, MAX_SIDE, WALL_CHARACTER } from "../rules/grid.ts";
import type { Position, Snake, SnakeView } from "../rules/types.ts";
import { DIRECTIONS, nextCell } from "./steps.ts";

const APPLE = "*";
const GOLDEN = "$";
const ALPHABET = {
  characters: FLOOR_CHARACTER + WALL_CHARACTER + APPLE + GOLDEN + POISON_CHARACTER +
    EXIT_CHARACTER + PORTAL_CHARACTERS,
  expected: ". # * ^ > v < $ x O, 1 to 3",
  maxSide: MAX_SIDE,
};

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
  const rows = rowsOf(picture, ALPHABET);
  const [apple, ...apples] = cellsWith(rows, APPLE + EXIT_CHARACTER);
  const heads = headsIn(rows);
  if (apple === undefined) refuse(`it needs an apple, ${APPLE}`);
  const [width, height, walls] = [rows[0].length, rows.length, cellsWith(rows, WALL_CHARACTER)];
  const board = { width, height, walls, wraps, tail, stepLimit: null, ...twistsIn(rows) };
  const [me, ...rivals] = snakesAt(
    rows,
    heads,
    (cell, arrow) => nextCell(cell, DIRECTIONS[arrow], board),
  )
    // A head with no body heads up, as a snake starts.
    .map(({ body, arrow = 0 }): Snake => {
      return {
        head: body[0],
        heading: DIRECTIONS[arrow],
        length: Math.max(body.length, START_LENGTH),
        body,
      };
    });
  return { ...board, step, apples: [apple, ...apples], me, rivals };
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
