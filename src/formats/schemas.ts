/** The schemas of the fields that several formats have. */

import * as v from "valibot";
import { integer } from "../core/schema.ts";
import { FAULT_KINDS } from "../engine/player.ts";
import type { MatchResult } from "../engine/result.ts";
import type { ThinkingTime } from "../engine/thinking_time.ts";

export const count = integer();
export const finiteNumber = v.pipe(v.number(), v.finite());

/** The hash of a bot's contents. A second entry with the same contents has a number after it. */
export const botIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}(-\d{1,4})?$/));

/** The schema of a bot's fault, as a replay or a results file holds it. */
export const faultSchema = v.object({
  seat: integer(),
  kind: v.picklist(FAULT_KINDS),
  step: integer(),
  message: v.string(),
});

export const thinkingTimeSchema: v.GenericSchema<ThinkingTime> = v.object({
  moves: count,
  missed: count,
  totalMs: finiteNumber,
  slowestMs: finiteNumber,
});

/** The result of a game between `seats` bots. */
export function resultSchema(seats: number): v.GenericSchema<MatchResult> {
  const seat = integer(0, seats - 1);
  const fault = v.object({ ...faultSchema.entries, seat });
  return v.looseObject({
    steps: count,
    scores: bySeat(finiteNumber, seats),
    winner: v.nullable(seat),
    ranks: bySeat(seat, seats),
    end: v.string(),
    fault: v.optional(fault),
    faults: v.optional(v.array(fault)),
  });
}

/** A list with one `entry` for each seat. */
export function bySeat<T>(entry: v.GenericSchema<T>, seats: number): v.GenericSchema<T[]> {
  return v.pipe(v.array(entry), v.length(seats));
}
