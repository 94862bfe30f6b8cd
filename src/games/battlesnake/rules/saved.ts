import * as v from "valibot";
import { ensure, integer } from "../../../core/schema.ts";
import { generatorSchema } from "../../saved.ts";
import { DIRECTIONS, isInside, isSame, stepFrom, wrapped } from "./cells.ts";
import { MAX_SIDE } from "./options.ts";
import { isAlive, MAX_HEALTH, MAX_SHOUT, MAX_SNAKES, type Position } from "./position.ts";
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

export const deathSchema = v.nullable(
  v.object({ cause: v.picklist(CAUSES), by: v.nullable(integer()), turn: integer() }),
);

/** A dead snake's head may lie just off the board. */
const coordinate = integer(-1, MAX_SIDE);
const cellsUpTo = (most: number): v.GenericSchema<[number, number][], Cell[]> =>
  v.pipe(
    v.array(v.strictTuple([coordinate, coordinate])),
    v.maxLength(most),
    v.transform((pairs) => pairs.map(([x, y]): Cell => ({ x, y }))),
  );
const cells = cellsUpTo(MAX_SIDE ** 2 + 2);

export const playedSchema = v.object({
  turn: integer(0, 1e9),
  snakes: v.pipe(
    v.array(v.object({
      health: integer(0, MAX_HEALTH),
      body: v.pipe(cells, v.minLength(1)),
      shout: v.pipe(v.string(), v.maxLength(MAX_SHOUT)),
      death: deathSchema,
    })),
    v.minLength(1),
    v.maxLength(MAX_SNAKES),
  ),
  food: cells,
  // In Snail Mode each cell may hold a stack as high as a snake is long.
  hazards: cellsUpTo(MAX_SIDE ** 4),
  foodRandom: generatorSchema,
  hazardRandom: generatorSchema,
});

/** Refuses a position that play could not go on from. */
export function checkPosition(position: Position, isWrapped: boolean): void {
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

export function checkDeaths({ snakes, turn }: Position): void {
  for (const { death } of snakes) {
    ensure((death?.turn ?? 0) <= turn + 1, "a death is later than turn");
    ensure((death?.by ?? 0) < snakes.length, "a death names a seat that nobody holds");
  }
}
