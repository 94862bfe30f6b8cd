import * as v from "valibot";
import { demand, outcomeSchema, parse, randomSchema, whole } from "../../core/schema.ts";
import { ENDS, HEADINGS, type Layout, START_LENGTH } from "./board.ts";
import { MAX_SIDE, MIN_SIDE, type Options } from "./options.ts";

export interface Saved extends Layout {
  random: number[];
}

const cells = v.pipe(v.array(whole()), v.maxLength(MAX_SIDE ** 2));

const schema = v.object({
  width: whole(MIN_SIDE, MAX_SIDE),
  height: whole(MIN_SIDE, MAX_SIDE),
  snakes: v.pipe(
    v.array(v.object({
      body: v.pipe(cells, v.minLength(1)),
      length: whole(START_LENGTH, MAX_SIDE ** 2),
      heading: v.picklist(HEADINGS),
    })),
    v.minLength(1),
    v.maxLength(2),
  ),
  apples: cells,
  stallAfter: whole(),
  stepLimit: whole(),
  step: whole(),
  lastMeal: whole(),
  outcome: outcomeSchema(ENDS),
  random: randomSchema,
});

/** Checks that `raw` is a position that play could go on from. */
export function parseSaved(raw: unknown, options: Options): Saved {
  const saved = parse(schema, raw);
  const { width, height, snakes, apples } = saved;
  const size = snakes.length === 1 ? options.size : options.dualSize;
  demand(
    width === size.width && height === size.height,
    "the board's size differs from its setting",
  );
  const taken = [...snakes.flatMap((snake) => snake.body), ...apples];
  demand(taken.every((cell) => cell < width * height), "a snake or an apple is off the board");
  demand(new Set(taken).size === taken.length, "two things lie on one cell");
  demand(saved.lastMeal <= saved.step, "lastMeal is later than step");
  for (const { body, length } of snakes) {
    demand(body.length <= length, "a snake covers more cells than its length");
    demand(body.slice(1).every((cell, i) => touch(cell, body[i], width)), "a snake is in pieces");
  }
  demand(apples.length <= snakes.length, "there are too many apples");
  demand(apples.length > 0 || saved.outcome !== null, "there is no apple");
  return saved;
}

function touch(cell: number, other: number, width: number): boolean {
  const sameRow = Math.floor(cell / width) === Math.floor(other / width);
  return Math.abs(cell - other) === (sameRow ? 1 : width);
}
