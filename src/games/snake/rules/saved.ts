import * as v from "valibot";
import { ensure, integer, parse, randomSchema } from "../../../core/schema.ts";
import { ENDS, isParty, MAX_SNAKES, START_LENGTH } from "./board.ts";
import { HEADINGS } from "./directions.ts";
import type { Layout } from "./layout.ts";
import { MAX_SIDE, MIN_SIDE, type Options } from "./options.ts";

export interface Saved extends Layout {
  random: number[];
}

const cells = v.pipe(v.array(integer()), v.maxLength(MAX_SIDE ** 2));

const schema = v.object({
  width: integer(MIN_SIDE, MAX_SIDE),
  height: integer(MIN_SIDE, MAX_SIDE),
  snakes: v.pipe(
    v.array(v.object({
      body: v.pipe(cells, v.minLength(1)),
      length: integer(START_LENGTH, MAX_SIDE ** 2),
      heading: v.picklist(HEADINGS),
      diedAt: v.optional(integer()),
    })),
    v.minLength(1),
    v.maxLength(MAX_SNAKES),
  ),
  apples: cells,
  stallAfter: integer(),
  stepLimit: integer(),
  step: integer(),
  lastMeal: integer(),
  outcome: v.nullable(v.object({ winner: v.nullable(integer()), end: v.picklist(ENDS) })),
  random: randomSchema,
});

/** Checks that `raw` is a position that play could go on from. */
export function parseSaved(raw: unknown, options: Options): Saved {
  const saved = parse(schema, raw);
  const { width, height, snakes, apples } = saved;
  const size = snakes.length === 1 ? options.size : options.dualSize;
  ensure(
    width === size.width && height === size.height,
    "the board's size differs from its setting",
  );
  const living = snakes.filter(({ diedAt }) => diedAt === undefined);
  const mayHaveLeft = isParty(saved) && (living.length > 1 || saved.outcome !== null);
  ensure(living.length === snakes.length || mayHaveLeft, "too few snakes are on the board");
  ensure(snakes.every(({ diedAt = 0 }) => diedAt <= saved.step), "a death is later than step");
  ensure((saved.outcome?.winner ?? 0) < snakes.length, "the winner is a seat that nobody holds");
  const taken = [...living.flatMap((snake) => snake.body), ...apples];
  const named = [...snakes.flatMap((snake) => snake.body), ...apples];
  ensure(named.every((cell) => cell < width * height), "a snake or an apple is off the board");
  ensure(new Set(taken).size === taken.length, "two things lie on one cell");
  ensure(saved.lastMeal <= saved.step, "lastMeal is later than step");
  for (const { body, length } of snakes) {
    ensure(body.length <= length, "a snake covers more cells than its length");
    ensure(body.slice(1).every((cell, i) => touch(cell, body[i], width)), "a snake is in pieces");
  }
  ensure(apples.length <= snakes.length, "there are too many apples");
  ensure(apples.length > 0 || saved.outcome !== null, "there is no apple");
  return saved;
}

function touch(cell: number, other: number, width: number): boolean {
  const sameRow = Math.floor(cell / width) === Math.floor(other / width);
  return Math.abs(cell - other) === (sameRow ? 1 : width);
}
