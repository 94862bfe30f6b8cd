import * as v from "valibot";
import { ensure, integer, parse } from "../../../core/schema.ts";
import { generatorSchema } from "../../saved.ts";
import { ENDS, isParty, MAX_SNAKES, START_LENGTH } from "./board.ts";
import { HEADINGS } from "./directions.ts";
import { PORTAL_CHARACTERS } from "./drawing.ts";
import { gridOf, MAX_SIDE, numberOf, placeAt, touches, WALL } from "./grid.ts";
import { placeOfNumber, seatsOf } from "./board_data.ts";
import type { Cell } from "./types.ts";
import { brawlSize } from "./opening.ts";
import { hasTwists, type Options, TAIL_RULES } from "./options.ts";

type Loaded = v.InferOutput<typeof schema>;

const cells = v.pipe(v.array(integer()), v.maxLength(MAX_SIDE ** 2));

const cell = v.object({ x: integer(0, MAX_SIDE - 1), y: integer(0, MAX_SIDE - 1) });
const cellList = v.pipe(v.array(cell), v.maxLength(MAX_SIDE ** 2));

const twistsSchema = v.object({
  golden: v.optional(v.nullable(v.object({ cell, until: integer() }))),
  poison: v.optional(cellList),
  sprouts: v.optional(cellList),
  exit: v.optional(v.object({ cell, score: integer(1), isOpen: v.boolean() })),
  pace: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(2))),
  brawl: v.optional(v.object({ margin: integer(0, MAX_SIDE), closesAt: integer() })),
  rival: v.optional(v.object({ restsUntil: integer() })),
  meals: integer(),
  stepsSaved: v.pipe(v.number(), v.minValue(0), v.finite()),
});

const schema = v.object({
  width: integer(1, MAX_SIDE),
  height: integer(1, MAX_SIDE),
  walls: v.optional(v.array(v.pipe(v.string(), v.regex(/^[#.]*$/, "a row holds only # and .")))),
  wraps: v.optional(v.boolean()),
  portals: v.optional(
    v.pipe(v.array(v.strictTuple([cell, cell])), v.maxLength(PORTAL_CHARACTERS.length)),
  ),
  twists: v.optional(twistsSchema),
  tail: v.optional(v.picklist(TAIL_RULES)),
  snakes: v.pipe(
    v.array(v.object({
      body: v.pipe(cells, v.minLength(1)),
      length: integer(START_LENGTH, MAX_SIDE ** 2),
      heading: v.picklist(HEADINGS),
      diedAt: v.optional(integer()),
    })),
    v.minLength(1),
    v.maxLength(MAX_SNAKES + 1),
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
  const seats = seatsOf(saved);
  ensure(seats >= 1 && seats <= MAX_SNAKES, "the number of snakes is wrong");
  checkSettings(saved, options);
  const fruit = checkTwists(saved);
  const grid = gridOf(saved);
  const placeOf = (cell: number): number => placeOfNumber(grid, cell);
  const living = snakes.filter(({ diedAt }) => diedAt === undefined);
  const playing = snakes.slice(0, seats).filter((snake) => living.includes(snake)).length;
  const mayHaveLeft = (isParty({ seats }) || options.brawl) &&
    (playing > 1 || saved.outcome !== null);
  ensure(playing === seats || mayHaveLeft, "too few snakes are on the board");
  ensure(snakes.every(({ diedAt = 0 }) => diedAt <= saved.step), "a death is later than step");
  ensure((saved.outcome?.winner ?? 0) < seats, "the winner is a seat that nobody holds");
  ensure((saved.people ?? []).every((seat) => seat < seats), "a person has no snake");
  const taken = [...living.flatMap((snake) => snake.body), ...apples, ...fruit];
  const named = [...snakes.flatMap((snake) => snake.body), ...apples];
  ensure(named.every((cell) => cell < width * height), "a snake or an apple is off the board");
  ensure(taken.every((cell) => grid.ground[placeOf(cell)] !== WALL), "something lies in a wall");
  ensure(new Set(taken).size === taken.length, "two things lie on one cell");
  ensure(saved.lastMeal <= saved.step, "lastMeal is later than step");
  for (const { body, length } of snakes) {
    ensure(body.length <= length, "a snake covers more cells than its length");
    const isWhole = body.slice(1).every((cell, i) =>
      touches(grid, placeOf(cell), placeOf(body[i]))
    );
    ensure(isWhole, "a snake is in pieces");
  }
  ensure(options.brawl || apples.length <= snakes.length, "there are too many apples");
  ensure(apples.length > 0 || saved.outcome !== null, "there is no apple");
  return saved;
}

/** Checks where the twists' things lie. Returns the numbers of the cells that hold fruit. */
function checkTwists(saved: Loaded): number[] {
  const { width, height, portals = [], twists, apples, outcome } = saved;
  const { golden, poison = [], sprouts = [], exit } = twists ?? {};
  const numbersOf = (cells: Cell[]): number[] => cells.map((cell) => numberOf(cell, width));
  const [fruit, ends] = [[...poison, ...golden ? [golden.cell] : []], portals.flat()];
  const named = [...fruit, ...ends, ...sprouts, ...exit ? [exit.cell] : []];
  ensure(named.every(({ x, y }) => x < width && y < height), "a twist lies off the board");
  ensure(new Set(numbersOf(ends)).size === ends.length, "two portals lie on one cell");
  if (exit !== undefined) {
    const grid = gridOf(saved);
    const isWall = grid.ground[placeAt(grid, exit.cell)] === WALL;
    const isApple = outcome !== null || `${apples}` === `${numberOf(exit.cell, width)}`;
    ensure(exit.isOpen ? isApple : isWall, "the exit is neither a wall nor the only apple");
  }
  return numbersOf(fruit);
}

/** Checks a save against its settings. Its own walls count, so a redrawn level breaks no replay. */
function checkSettings(saved: Loaded, options: Options): void {
  const { width, height, walls, wraps = false, tail = "leaves", twists } = saved;
  ensure(wraps === (options.edges === "wrap"), "the edges differ from their setting");
  ensure(tail === options.tail, "the tail rule differs from its setting");
  ensure((twists !== undefined) === hasTwists(options), "the twists differ from their settings");
  ensure((twists?.brawl !== undefined) === options.brawl, "the brawl differs from its setting");
  const isWalled = options.level !== null || options.exit !== null;
  ensure(
    (walls !== undefined) === isWalled || options.growth || options.brawl,
    "the walls differ from their setting",
  );
  if (walls !== undefined) {
    const fit = walls.length === height && walls.every((row) => row.length === width);
    ensure(fit, "the walls differ from the board's size");
    return;
  }
  const seats = seatsOf(saved);
  const size = options.brawl ? brawlSize(seats) : seats === 1 ? options.size : options.dualSize;
  ensure(
    width === size.width && height === size.height,
    "the board's size differs from its setting",
  );
}
