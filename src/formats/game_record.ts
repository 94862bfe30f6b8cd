/** One game's line in a results file. */

import * as v from "valibot";
import { jsonLine } from "../core/json.ts";
import { Refusal } from "../core/refusal.ts";
import { ensure, isRecord } from "../core/schema.ts";
import type { MatchResult } from "../engine/result.ts";
import type { ThinkingTime } from "../engine/thinking_time.ts";
import { botIdSchema, bySeat, count, resultSchema, thinkingTimeSchema } from "./schemas.ts";

/** A game that has been played. Each list has one entry for each seat. */
export interface GameRecord {
  seed: number;
  /** The bots' names, for people to read. Games are matched to bots by `ids`. */
  bots: string[];
  ids: string[];
  result: MatchResult;
  times: readonly ThinkingTime[];
  /** The path of the game's replay, relative to the folder of the results file. */
  replay?: string;
}

export function formatGame(game: GameRecord): string {
  const round = (ms: number): number => Math.round(ms * 1000) / 1000;
  const times = game.times.map((time) => {
    return { ...time, totalMs: round(time.totalMs), slowestMs: round(time.slowestMs) };
  });
  return formatLine({ ...game, times });
}

/** Writes a line of JSON in ASCII, so that the file is valid UTF-8 wherever a write is cut off. */
export function formatLine(value: unknown): string {
  return jsonLine(value, /[^ -~]/g);
}

/** A cache of the schemas for a game's line, by the number of seats. */
const schemas: v.GenericSchema<GameRecord>[] = [];

export function parseGameRecord(value: unknown): GameRecord {
  ensure(isRecord(value) && isRecord(value.result), "it is neither a heading nor a game");
  const seats = (Array.isArray(value.ids) && value.ids.length) || 1;
  const schema = schemas[seats] ??= schemaFor(seats);
  // `is` is quicker than `safeParse`, which matters when a large run is resumed.
  if (v.is(schema, value)) return value;
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues!;
  throw new Refusal(`${v.getDotPath(issue)} is missing or wrong; mend or remove that line`);
}

function schemaFor(seats: number): v.GenericSchema<GameRecord> {
  return v.object({
    seed: count,
    ids: bySeat(botIdSchema, seats),
    bots: bySeat(v.string(), seats),
    times: bySeat(thinkingTimeSchema, seats),
    replay: v.optional(v.string()),
    result: resultSchema(seats),
  });
}
