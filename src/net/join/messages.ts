/**
 * The messages of `join`, each a line of JSON. The first window runs the game and both players'
 * screens. The second is only a terminal, which shows that output and sends back its keys.
 */

import * as v from "valibot";
import { checkLength, parseMessage } from "../../core/json.ts";
import { integer, parse } from "../../core/schema.ts";
import { COLOUR_DEPTHS } from "../../tui/colour.ts";
import { MAX_PASTE_LENGTH } from "../../tui/input.ts";

/** The version of these messages. The two windows may run different releases of Botcade. */
export const PROTOCOL = 3;
export const MAX_MESSAGE_LENGTH = 2 ** 16;
/** The most columns or rows that a window may report. */
export const MAX_SIDE = 1000;

const size = v.object({ width: integer(1, MAX_SIDE), height: integer(1, MAX_SIDE) });
const windowSchema = v.object({ size, ascii: v.boolean(), depth: v.picklist(COLOUR_DEPTHS) });

const fromSecondWindow = v.variant("type", [
  // `window` is optional, so that a hello of another protocol gets a refusal that names the cause.
  v.object({
    type: v.literal("hello"),
    protocol: integer(),
    secret: v.string(),
    window: v.optional(windowSchema),
  }),
  v.object({ type: v.literal("resized"), size }),
  v.object({ type: v.literal("key"), key: v.pipe(v.string(), v.minLength(1), v.maxLength(16)) }),
  v.object({ type: v.literal("mouse"), x: v.number(), y: v.number() }),
  v.object({ type: v.literal("paste"), text: v.pipe(v.string(), v.maxLength(MAX_PASTE_LENGTH)) }),
  // The second window's terminal has taken this much more of the output.
  v.object({ type: v.literal("shown"), length: integer(0, MAX_MESSAGE_LENGTH) }),
]);

const fromFirstWindow = v.variant("type", [
  v.object({ type: v.literal("refused"), reason: v.string() }),
  v.object({ type: v.literal("output"), text: v.string() }),
  // A goodbye has no lines if the second window's player chose to leave.
  v.object({ type: v.literal("goodbye"), lines: v.array(v.string()) }),
]);

export type WindowTraits = v.InferOutput<typeof windowSchema>;
export type SecondWindowMessage = v.InferOutput<typeof fromSecondWindow>;
export type FirstWindowMessage = v.InferOutput<typeof fromFirstWindow>;

export function parseSecondWindowMessage(line: string): SecondWindowMessage {
  checkLength(line, MAX_MESSAGE_LENGTH);
  return parse(fromSecondWindow, parseMessage(line));
}

export function parseFirstWindowMessage(line: string): FirstWindowMessage {
  checkLength(line, MAX_MESSAGE_LENGTH);
  return parse(fromFirstWindow, parseMessage(line));
}
