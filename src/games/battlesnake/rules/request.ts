/** Reads a request of Battlesnake's API that another engine has made. */

import * as v from "valibot";
import { ensure, integer, parse } from "../../../core/schema.ts";
import { isInside } from "./cells.ts";
import { MAX_HEALTH } from "./position.ts";
import type { BattlesnakeView, Snake } from "./types.ts";
import { USUAL_TIMEOUT_MS } from "./view.ts";

/** The official engine sets no limits. Ours are far above any game on the ladder. */
const MAX_REQUEST_SIDE = 50;
const MAX_REQUEST_SNAKES = 32;
const MAX_ID_LENGTH = 256;

const id = v.pipe(v.string(), v.maxLength(MAX_ID_LENGTH));
const text = v.nullish(v.string(), "");
const amount = v.nullish(v.number(), 0);
const flag = v.nullish(v.boolean(), false);
/** A dead snake's head may lie off the board, and some maps keep hazards there. */
const coordinate = integer(-10 * MAX_REQUEST_SIDE, 10 * MAX_REQUEST_SIDE);
const cell = v.object({ x: coordinate, y: coordinate });
const cells = v.nullish(v.array(cell), () => []);

export const snakeSchema: v.GenericSchema<unknown, Snake> = v.pipe(
  v.looseObject({
    id,
    name: text,
    latency: v.pipe(v.nullish(v.union([v.string(), v.number()]), ""), v.transform(String)),
    health: integer(0, MAX_HEALTH),
    body: v.pipe(v.array(cell), v.minLength(1)),
    head: v.optional(cell),
    length: v.optional(integer()),
    shout: text,
    squad: text,
    customizations: v.nullish(v.looseObject({ color: text, head: text, tail: text }), {}),
  }),
  v.transform((snake) => ({ ...snake, head: { ...snake.body[0] }, length: snake.body.length })),
);

const settings = v.looseObject({
  foodSpawnChance: amount,
  minimumFood: amount,
  hazardDamagePerTurn: amount,
  hazardMap: text,
  hazardMapAuthor: text,
  royale: v.nullish(v.looseObject({ shrinkEveryNTurns: amount }), {}),
  squad: v.nullish(
    v.looseObject({
      allowBodyCollisions: flag,
      sharedElimination: flag,
      sharedHealth: flag,
      sharedLength: flag,
    }),
    {},
  ),
});

const schema = v.looseObject({
  game: v.looseObject({
    id,
    ruleset: v.nullish(
      v.looseObject({
        name: v.nullish(v.string(), "standard"),
        version: text,
        settings: v.nullish(settings, {}),
      }),
      {},
    ),
    map: text,
    timeout: v.nullish(integer(1), USUAL_TIMEOUT_MS),
    source: text,
  }),
  turn: integer(),
  board: v.looseObject({
    height: integer(1, MAX_REQUEST_SIDE),
    width: integer(1, MAX_REQUEST_SIDE),
    snakes: v.pipe(v.nullish(v.array(snakeSchema), () => []), v.maxLength(MAX_REQUEST_SNAKES)),
    food: cells,
    hazards: cells,
  }),
  you: snakeSchema,
});

/** Checks a request. It fills in the fields that older engines omit, and keeps unknown ones. */
export function parseRequest(raw: unknown): BattlesnakeView {
  // Only our own server says how much time is left, so a log cannot make a bot think for long.
  const { timeLeftMs: _, ...request } = parse(schema, raw);
  const { board, board: { snakes, food } } = request;
  // The ladder lists a snake that has hit the wall, with its head off the board.
  const placed = [...food, ...snakes.flatMap(({ body }) => body.slice(1))];
  ensure(placed.every((cell) => isInside(board, cell)), "board: a snake or a food lies off it");
  const ids = new Set(snakes.map(({ id }) => id));
  ensure(ids.size === snakes.length, "board.snakes: two of them have the same id");
  return request;
}
