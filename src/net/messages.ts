/** What two windows of one game say to each other: one line of JSON a message. */

import * as v from "valibot";
import { checkLength, parseMessage } from "../core/json.ts";
import { integer, parse } from "../core/schema.ts";

/** Two windows must agree on it. They are one user's, but may be two releases. */
export const PROTOCOL = 1;
export const MAX_MESSAGE_LENGTH = 2 ** 16;

const fromGuest = v.variant("type", [
  v.object({ type: v.literal("hello"), protocol: integer(), secret: v.string() }),
  v.object({ type: v.literal("action"), step: integer(), action: v.unknown() }),
]);

const tableMessage = v.object({
  type: v.literal("table"),
  game: v.string(),
  /** Counts the games of one sitting. */
  round: integer(),
  settings: v.record(v.string(), v.string()),
  names: v.pipe(v.array(v.string()), v.length(2)),
  seat: integer(0, 1),
  step: integer(),
  toAct: v.boolean(),
  paused: v.boolean(),
  view: v.unknown(),
  outcome: v.nullable(v.object({ winner: v.nullable(integer(0, 1)), end: v.string() })),
});

const fromHost = v.variant("type", [
  tableMessage,
  v.object({ type: v.literal("refused"), reason: v.string() }),
]);

export type GuestMessage = v.InferOutput<typeof fromGuest>;
export type HostMessage = v.InferOutput<typeof fromHost>;
/** All that the second window is ever told of the game. */
export type TableMessage = v.InferOutput<typeof tableMessage>;

export function parseGuestMessage(line: string): GuestMessage {
  checkLength(line, MAX_MESSAGE_LENGTH);
  return parse(fromGuest, parseMessage(line));
}

export function parseHostMessage(line: string): HostMessage {
  checkLength(line, MAX_MESSAGE_LENGTH);
  return parse(fromHost, parseMessage(line));
}
