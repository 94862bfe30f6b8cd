import * as v from "valibot";
import { Random } from "../../../core/random.ts";
import { ensure, integer, isRecord, parse, randomSchema } from "../../../core/schema.ts";
import { DIRECTIONS, isInside, isSame, stepFrom, wrapped } from "./cells.ts";
import { MAX_SIDE, type Options } from "./options.ts";
import { isAlive, MAX_HEALTH, MAX_SHOUT, MAX_SNAKES, type Position } from "./position.ts";
import { parseRequest, snakeSchema } from "./request.ts";
import { wraps } from "./rulesets.ts";
import { followedState, type State, tickMsOf } from "./state.ts";
import type { Cell } from "./types.ts";

const CAUSES = [
  "hazard",
  "out-of-health",
  "wall-collision",
  "snake-self-collision",
  "snake-collision",
  "head-collision",
  "fault",
  "unknown",
] as const;

const death = v.nullable(
  v.object({ cause: v.picklist(CAUSES), by: v.nullable(integer()), turn: integer() }),
);

/** A dead snake's head may lie just off the board. */
const coordinate = integer(-1, MAX_SIDE);
const cells = v.pipe(
  v.array(v.strictTuple([coordinate, coordinate])),
  v.maxLength(MAX_SIDE ** 2 + 2),
  v.transform((pairs) => pairs.map(([x, y]): Cell => ({ x, y }))),
);

const schema = v.object({
  turn: integer(0, 1e9),
  snakes: v.pipe(
    v.array(v.object({
      health: integer(0, MAX_HEALTH),
      body: v.pipe(cells, v.minLength(1)),
      shout: v.pipe(v.string(), v.maxLength(MAX_SHOUT)),
      death,
    })),
    v.minLength(1),
    v.maxLength(MAX_SNAKES),
  ),
  food: cells,
  hazards: cells,
  foodRandom: randomSchema,
  hazardRandom: randomSchema,
});

const followedSchema = v.object({
  request: v.unknown(),
  snakes: v.pipe(v.array(snakeSchema), v.minLength(1), v.maxLength(MAX_SNAKES)),
  deaths: v.array(death),
  coming: v.array(v.string()),
});

export function saveState(
  { position, shouts, foodRandom, hazardRandom, followed }: State,
): unknown {
  if (followed !== null) return structuredClone(followed);
  const pairs = (cells: readonly Cell[]): number[][] => cells.map(({ x, y }) => [x, y]);
  return {
    turn: position.turn,
    snakes: position.snakes.map(({ health, body, death }, seat) => {
      return { health, body: pairs(body), shout: shouts[seat], death: death && { ...death } };
    }),
    food: pairs(position.food),
    hazards: pairs(position.hazards),
    foodRandom: foodRandom.save(),
    hazardRandom: hazardRandom.save(),
  };
}

/** Checks that `raw` is a position that play could go on from. */
export function loadState(raw: unknown, options: Options): State {
  if (isRecord(raw) && "request" in raw) return loadFollowed(raw, options);
  const { turn, snakes, food, hazards, foodRandom, hazardRandom } = parse(schema, raw);
  const position: Position = {
    width: options.size.width,
    height: options.size.height,
    hazardDamage: options.hazardDamagePerTurn,
    snakes: snakes.map(({ health, body, death }) => ({ health, body, death })),
    food,
    hazards,
    turn,
  };
  checkPosition(position, wraps(options.ruleset));
  return {
    options,
    tickMs: tickMsOf(options),
    position,
    shouts: snakes.map(({ shout }) => shout),
    foodRandom: new Random(foodRandom),
    hazardRandom: new Random(hazardRandom),
    followed: null,
  };
}

function loadFollowed(raw: unknown, options: Options): State {
  const { request, snakes, deaths, coming } = parse(followedSchema, raw);
  ensure(deaths.length === snakes.length, "deaths: there must be one entry for each snake");
  const state = followedState(options, { request: parseRequest(request), snakes, deaths }, coming);
  checkDeaths(state.position);
  return state;
}

function checkPosition(position: Position, isWrapped: boolean): void {
  const { snakes, food, hazards } = position;
  const living = snakes.filter(isAlive);
  const placed = [...living.flatMap(({ body }) => body), ...food, ...hazards];
  ensure(placed.every((cell) => isInside(position, cell)), "something lies off the board");
  const follows = (cell: Cell, next: Cell): boolean =>
    isSame(cell, next) || DIRECTIONS.some((direction) => {
      const beside = stepFrom(cell, direction);
      return isSame(isWrapped ? wrapped(position, beside) : beside, next);
    });
  for (const { body, health } of living) {
    ensure(health > 0, "a living snake has no health");
    ensure(
      body.slice(1).every((cell, index) => follows(body[index], cell)),
      "a snake is in pieces",
    );
  }
  checkDeaths(position);
}

function checkDeaths({ snakes, turn }: Position): void {
  for (const { death } of snakes) {
    ensure((death?.turn ?? 0) <= turn + 1, "a death is later than turn");
    ensure((death?.by ?? 0) < snakes.length, "a death names a seat that nobody holds");
  }
}
