/** `bot.json`, which says how the bot in its folder is built and run. People type it. */

import * as v from "valibot";
import { integer, isRecord, parse } from "../core/schema.ts";
import { checkKeys } from "./document.ts";
import { checkVersion } from "./header.ts";

const MAX_START_MS = 600_000;

/** A line for a shell, or the words of one command. */
const command = v.union(
  [
    v.pipe(v.string(), v.trim(), v.nonEmpty("is empty")),
    v.pipe(v.array(v.string()), v.nonEmpty("is empty")),
  ],
  'expected a command, such as "cargo build --release"',
);

const FIELDS = {
  format: v.optional(v.literal("botcade-bot")),
  version: v.optional(v.unknown()),
  name: v.optional(v.string()),
  game: v.optional(v.string()),
  build: v.optional(command),
  run: command,
  seats: v.optional(v.pipe(v.array(integer(1)), v.nonEmpty("is empty"))),
  params: v.optional(v.record(v.string(), v.union([v.number(), v.string(), v.boolean()]))),
  startMs: v.optional(integer(1, MAX_START_MS)),
  observation: v.optional(v.boolean()),
};

export type BotManifest = v.InferOutput<v.ObjectSchema<typeof FIELDS, undefined>>;

export function parseBotManifest(document: unknown): BotManifest {
  if (isRecord(document)) {
    checkVersion(document.version ?? 1, "bot");
    checkKeys(document, Object.keys(FIELDS));
  }
  return parse(v.object(FIELDS), document);
}
