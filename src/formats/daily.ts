/** The day's table: who has finished each daily run, of a host and their guests. */

import * as v from "valibot";
import { integer, parse } from "../core/schema.ts";
import { MOST_STARS } from "../games/challenge.ts";
import { checkSize, formatDocument } from "./document.ts";
import { checkHeader, header } from "./header.ts";
import { nameSchema } from "./names.ts";

const finisherSchema = v.object({
  game: v.string(),
  name: nameSchema,
  steps: integer(),
  stars: integer(1, MOST_STARS),
});

const schema = v.object({
  day: v.pipe(v.string(), v.isoDate("is not a day such as 2026-03-14")),
  /** The fewest steps first. Of equals, whoever did it first. */
  finishers: v.array(finisherSchema),
});

export type Finisher = v.InferOutput<typeof finisherSchema>;
export type DailyTable = v.InferOutput<typeof schema>;

export function parseDailyTable(document: unknown): DailyTable {
  checkHeader(document, "daily");
  return parse(schema, document);
}

export function formatDailyTable(table: DailyTable): string {
  const text = formatDocument({ ...header("daily"), ...table });
  checkSize(text);
  return text;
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
