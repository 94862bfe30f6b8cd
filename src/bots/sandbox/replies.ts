/** What a sandbox says to the arcade. Code in a sandbox imports only the types from here. */

import * as v from "valibot";
import { parseMessage } from "../../core/json.ts";
import { integer, parse } from "../../core/schema.ts";
import { FAULT_KINDS } from "../../engine/player.ts";

const duration = v.pipe(v.number(), v.minValue(0), v.finite());

const schema = v.variant("type", [
  // The times include those of the moves made ahead. `overrunMs` is what the bank has paid.
  v.object({
    type: v.literal("action"),
    action: v.optional(v.unknown()),
    totalMs: duration,
    slowestMs: duration,
    overrunMs: duration,
  }),
  v.object({ type: v.literal("done") }),
  v.object({
    type: v.literal("judged"),
    judgements: v.array(
      v.object({ action: v.unknown(), value: v.pipe(v.number(), v.minValue(0), v.maxValue(1)) }),
    ),
  }),
  // Moves that a bot has made while running ahead.
  v.object({ type: v.literal("ahead"), moves: v.pipe(v.string(), v.minLength(1)) }),
  // Under `--trusted`: a game has ended.
  v.object({ type: v.literal("game"), report: v.unknown() }),
  v.object({ type: v.literal("log"), step: integer(), text: v.string() }),
  v.object({ type: v.literal("mark"), mark: v.unknown() }),
  // An error that no call to the bot was waiting for.
  v.object({ type: v.literal("uncaught"), step: integer(), message: v.string() }),
  // Under `--trusted`: another call to a bot has begun, which may take `limitMs`.
  v.object({ type: v.literal("heartbeat"), limitMs: duration }),
  v.object({ type: v.literal("inspector"), url: v.pipe(v.string(), v.url()) }),
  v.object({ type: v.literal("opened"), ticket: v.string(), residentMb: v.number() }),
  v.object({
    type: v.literal("loaded"),
    game: v.string(),
    name: v.nullable(v.string()),
    hasEnd: v.boolean(),
    hasJudge: v.boolean(),
    paramTypes: v.record(v.string(), v.string()),
    seats: v.nullable(v.array(integer(1))),
  }),
  v.object({ type: v.literal("fault"), kind: v.picklist(FAULT_KINDS), message: v.string() }),
]);

const PROGRESS = ["ahead", "log", "mark", "inspector", "uncaught", "heartbeat", "game"] as const;

/** A message that comes on the way to a reply. */
export type Progress = Extract<v.InferOutput<typeof schema>, { type: typeof PROGRESS[number] }>;
/** A message that ends a request. */
export type Reply = Exclude<v.InferOutput<typeof schema>, Progress>;

export function isProgress(message: Reply | Progress): message is Progress {
  return (PROGRESS as readonly string[]).includes(message.type);
}

/** Parses and checks a line from a sandbox, since a bot can write anything to its output. */
export function parseReply(line: string): Reply | Progress {
  return parse(schema, parseMessage(line));
}
