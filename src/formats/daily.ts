/** The day's table: who has finished each daily run, of a host and their guests. */

import * as v from "valibot";
import { integer } from "../core/schema.ts";
import { MOST_STARS } from "../games/challenge.ts";
import { daySchema } from "./dates.ts";
import { formatFile, parseFile } from "./header.ts";
import { nameSchema } from "./names.ts";

const finisherSchema = v.object({
  game: v.string(),
  name: nameSchema,
  steps: integer(),
  stars: integer(1, MOST_STARS),
});

const schema = v.object({
  day: daySchema,
  /** The fewest steps first. Of equals, whoever did it first. */
  finishers: v.array(finisherSchema),
});

export type Finisher = v.InferOutput<typeof finisherSchema>;
export type DailyTable = v.InferOutput<typeof schema>;

export function parseDailyTable(document: unknown): DailyTable {
  return parseFile("daily", schema, document);
}

export function formatDailyTable(table: DailyTable): string {
  return formatFile("daily", table);
}

/** Keeps each player's best run. A later day starts a new table, and an earlier one is too late. */
export function withFinisher(table: DailyTable, day: string, finisher: Finisher): DailyTable {
  if (day < table.day) return table;
  const finishers = day === table.day ? table.finishers : [];
  const held = finishers.find(({ game, name }) => game === finisher.game && name === finisher.name);
  if (held !== undefined && held.steps <= finisher.steps) return table;
  const others = finishers.filter((other) => other !== held);
  return { day, finishers: [...others, finisher].sort((a, b) => a.steps - b.steps) };
}
