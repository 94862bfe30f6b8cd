import * as v from "valibot";
import { ensure, integer, parse } from "../../../core/schema.ts";
import { generatorSchema } from "../../saved.ts";
import { ENDS, isParty, MAX_SNAKES, START_LENGTH } from "./board.ts";
import { HEADINGS } from "./directions.ts";
import { gridOf, MAX_SIDE, touches, WALL } from "./grid.ts";
import { placeOfNumber } from "./board_data.ts";
import { type Options, TAIL_RULES } from "./options.ts";

type Loaded = v.InferOutput<typeof schema>;

const cells = v.pipe(v.array(integer()), v.maxLength(MAX_SIDE ** 2));

const schema = v.object({
  width: integer(1, MAX_SIDE),
  height: integer(1, MAX_SIDE),
  walls: v.optional(v.array(v.pipe(v.string(), v.regex(/^[#.]*$/, "a row holds only # and .")))),
  wraps: v.optional(v.boolean()),
  tail: v.optional(v.picklist(TAIL_RULES)),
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
  people: v.optional(v.array(integer())),
  step: integer(),
  lastMeal: integer(),
  outcome: v.nullable(v.object({ winner: v.nullable(integer()), end: v.picklist(ENDS) })),
  random: generatorSchema,
});

/** Checks that `raw` is a position that play could go on from. */
export function parseSaved(raw: unknown, options: Options): Loaded {
  const saved = parse(schema, raw);
  const { width, height, snakes, apples } = saved;
  checkSettings(saved, options);
  const grid = gridOf(saved);
  const placeOf = (cell: number): number => placeOfNumber(grid, cell);
  const living = snakes.filter(({ diedAt }) => diedAt === undefined);
  const mayHaveLeft = isParty(saved) && (living.length > 1 || saved.outcome !== null);
  ensure(living.length === snakes.length || mayHaveLeft, "too few snakes are on the board");
  ensure(snakes.every(({ diedAt = 0 }) => diedAt <= saved.step), "a death is later than step");
  ensure((saved.outcome?.winner ?? 0) < snakes.length, "the winner is a seat that nobody holds");
  ensure((saved.people ?? []).every((seat) => seat < snakes.length), "a person has no snake");
  const taken = [...living.flatMap((snake) => snake.body), ...apples];
  const named = [...snakes.flatMap((snake) => snake.body), ...apples];
  ensure(named.every((cell) => cell < width * height), "a snake or an apple is off the board");
  ensure(named.every((cell) => grid.ground[placeOf(cell)] !== WALL), "something lies in a wall");
  ensure(new Set(taken).size === taken.length, "two things lie on one cell");
  ensure(saved.lastMeal <= saved.step, "lastMeal is later than step");
  for (const { body, length } of snakes) {
    ensure(body.length <= length, "a snake covers more cells than its length");
    const isWhole = body.slice(1).every((cell, i) =>
      touches(grid, placeOf(cell), placeOf(body[i]))
    );
    ensure(isWhole, "a snake is in pieces");
  }
  ensure(apples.length <= snakes.length, "there are too many apples");
  ensure(apples.length > 0 || saved.outcome !== null, "there is no apple");
  return saved;
}

/** Checks a save against its settings. Its own walls count, so a redrawn level breaks no replay. */
function checkSettings(saved: Loaded, options: Options): void {
  const { width, height, walls, wraps = false, tail = "leaves", snakes } = saved;
  ensure(wraps === (options.edges === "wrap"), "the edges differ from their setting");
  ensure(tail === options.tail, "the tail rule differs from its setting");
  ensure((walls === undefined) === (options.level === null), "the walls differ from their setting");
  if (walls !== undefined) {
    const fit = walls.length === height && walls.every((row) => row.length === width);
    ensure(fit, "the walls differ from the board's size");
    return;
  }
  const size = snakes.length === 1 ? options.size : options.dualSize;
  ensure(
    width === size.width && height === size.height,
    "the board's size differs from its setting",
  );
}
