/** Where the snakes and the first food lie on the official standard map. */

import type { Random } from "../../../core/random.ts";
import { ensure } from "../../../core/schema.ts";
import { allCells, type BoardSize, isAmong, isSame } from "./cells.ts";
import { addFood } from "./food.ts";
import type { Options } from "./options.ts";
import { MAX_HEALTH, type Position, START_LENGTH } from "./position.ts";
import { constricts } from "./rulesets.ts";
import type { Cell } from "./types.ts";

/** Square boards from this size have fixed starts. */
const FIXED_FROM = 7;
/** On a board of fewer cells, more than four snakes get no food of their own. */
const ROOMY_FROM = 121;
const DIAGONALS = [{ x: -1, y: -1 }, { x: -1, y: 1 }, { x: 1, y: -1 }, { x: 1, y: 1 }];

export function openingPosition(options: Options, snakeCount: number, random: Random): Position {
  const { size, size: { width, height } } = options;
  const isFixed = width === height && width >= FIXED_FROM;
  const starts = isFixed ? fixedStarts(size, random) : randomStarts(size, random);
  ensure(starts.length >= snakeCount, `${width}x${height} has room for ${starts.length} snakes`);
  const position: Position = {
    width,
    height,
    hazardDamage: options.hazardDamagePerTurn,
    snakes: starts.slice(0, snakeCount).map((start) => {
      return { health: MAX_HEALTH, body: new Array(START_LENGTH).fill(start), death: null };
    }),
    food: [],
    hazards: [],
    turn: 0,
  };
  if (constricts(options.ruleset)) return position;
  if (isFixed) addFixedFood(position, random);
  else addFood(position, snakeCount, random);
  return position;
}

function centreOf({ width, height }: BoardSize): Cell {
  return { x: (width - 1) >> 1, y: (height - 1) >> 1 };
}

/** The four corner points and the four side points, with a random group first. */
function fixedStarts(size: BoardSize, random: Random): Cell[] {
  const [near, middle, far] = [1, centreOf(size).x, size.width - 2];
  const at = (x: number, y: number): Cell => ({ x, y });
  const corners = [at(near, near), at(near, far), at(far, near), at(far, far)];
  const sides = [at(near, middle), at(middle, near), at(far, middle), at(middle, far)];
  const [first, second] = random.shuffle([random.shuffle(corners), random.shuffle(sides)]);
  return first.concat(second);
}

/** Random starts all lie on one colour of a chessboard, so that any two heads can meet. */
function randomStarts(size: BoardSize, random: Random): Cell[] {
  const centre = centreOf(size);
  return random.shuffle(
    allCells(size).filter((cell) => (cell.x + cell.y) % 2 === 0 && !isSame(cell, centre)),
  );
}

/** Puts a food diagonally next to each head, away from the centre, and one on the centre. */
function addFixedFood({ width, height, snakes, food }: Position, random: Random): void {
  const centre = centreOf({ width, height });
  const isCorner = ({ x, y }: Cell): boolean => x % (width - 1) === 0 && y % (height - 1) === 0;
  const isCrowded = snakes.length > 4 && width * height < ROOMY_FROM;
  for (const { body: [head] } of isCrowded ? [] : snakes) {
    const choices: Cell[] = [];
    for (const { x, y } of DIAGONALS) {
      const isOutward = x === Math.sign(head.x - centre.x) || y === Math.sign(head.y - centre.y);
      const cell = { x: head.x + x, y: head.y + y };
      if (isOutward && !isCorner(cell) && !isAmong(cell, food)) choices.push(cell);
    }
    food.push(random.pick(choices));
  }
  food.push(centre);
}
