import * as v from "valibot";
import { parseMessage } from "../../core/json.ts";
import { integer, parse } from "../../core/schema.ts";
import { FAULT_KINDS } from "../../engine/player.ts";
import type { Progress, Reply } from "./protocol.ts";

const duration = v.pipe(v.number(), v.minValue(0), v.finite());

const schema: v.GenericSchema<Reply | Progress> = v.variant("type", [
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
  v.object({ type: v.literal("ahead"), moves: v.pipe(v.string(), v.minLength(1)) }),
  v.object({ type: v.literal("game"), report: v.unknown() }),
  v.object({ type: v.literal("log"), step: integer(), text: v.string() }),
  v.object({ type: v.literal("mark"), mark: v.unknown() }),
  v.object({ type: v.literal("uncaught"), step: integer(), message: v.string() }),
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

/**
 * Parses and checks a line from a sandbox, since a bot can write anything to its process's output.
 */
export function parseReply(line: string): Reply | Progress {
  return parse(schema, parseMessage(line));
}
