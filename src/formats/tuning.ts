/** The file of `tune --results`, from which a run goes on. */

import * as v from "valibot";
import { ensure, integer } from "../core/schema.ts";
import { conditionsSchema } from "./conditions.ts";
import { formatFile, parseFile } from "./header.ts";
import { finiteNumber } from "./schemas.ts";

/** A bot's share of the points, or alone its score; and the steps of its games. */
const merit = v.object({ value: finiteNumber, steps: finiteNumber });

const tuningSchema = v.object({
  conditions: conditionsSchema,
  /** The ids of the bot and of its rivals. */
  bots: v.array(v.string()),
  /** A range `isWhole` if it takes whole numbers, as it does if it is typed without points. */
  ranges: v.array(
    v.object({ name: v.string(), low: finiteNumber, high: finiteNumber, isWhole: v.boolean() }),
  ),
  seats: integer(1),
  games: integer(1),
  seed: integer(),
  steps: integer(1),
  /** The point before the first step and after each, with each parameter from 0 to 1. */
  path: v.pipe(
    v.array(v.pipe(v.array(v.pipe(finiteNumber, v.minValue(0), v.maxValue(1))), v.readonly())),
    v.nonEmpty(),
  ),
  /** For each fresh seed, how the result did, and how the defaults did. */
  trials: v.array(v.tuple([merit, merit])),
});

export type Tuning = v.InferOutput<typeof tuningSchema>;
export type Merit = v.InferOutput<typeof merit>;

export function formatTuning(tuning: Tuning): string {
  return formatFile("tuning", tuning);
}

export function parseTuning(document: unknown): Tuning {
  const tuning = parseFile("tuning", tuningSchema, document);
  ensure(
    tuning.path.every(({ length }) => length === tuning.ranges.length),
    "path: a point must have a number for each range",
  );
  return tuning;
}
