import * as v from "valibot";
import { withContext } from "../core/refusal.ts";
import { ensure, integer, parse } from "../core/schema.ts";
import { LOG_LINES_KEPT } from "../engine/log_book.ts";
import type { Outcome } from "../engine/outcome.ts";
import { CONCESSION_CAUSES, faultsOf } from "../engine/result.ts";
import type { Recording } from "../engine/start_match.ts";
import { Track } from "../engine/track.ts";
import { fingerprint, takeCheckpoints, verifyReplay } from "../engine/verify.ts";
import type { Game } from "../games/game.ts";
import { dateSchema } from "./dates.ts";
import { checkSize, formatDocument } from "./document.ts";
import { faultSchema } from "./fault.ts";
import { checkHeader, header } from "./header.ts";
import { packedMarksSchema, packMarks, unpackMarks } from "./replay_marks.ts";
import { changedRulesNotes, parseSavedGame } from "./save.ts";

const seat = integer();
const schema = v.object({
  recordedAt: dateSchema,
  seed: integer(),
  result: v.object({
    steps: integer(),
    scores: v.array(v.number()),
    winner: v.nullable(seat),
    end: v.string(),
    fault: v.optional(faultSchema),
    faults: v.optional(v.array(faultSchema)),
    deaths: v.optional(v.array(v.nullable(v.string()))),
    concessions: v.optional(v.array(v.object({
      seats: v.pipe(v.array(seat), v.minLength(1)),
      step: integer(),
      cause: v.picklist(CONCESSION_CAUSES),
    }))),
  }),
  tracks: v.array(v.object({ actions: v.array(v.unknown()), order: v.string() })),
  checkpoints: v.object({
    every: integer(1),
    marks: v.string(),
    rulesVersion: v.optional(integer(1)),
  }),
  log: v.array(v.object({ seat, step: integer(), text: v.string() })),
  marks: v.optional(packedMarksSchema),
  checksum: v.string(),
});

export function formatReplay(recording: Recording<Game>, recordedAt: string): string {
  const { game, seed, seats, settings, result, state, tracks, log, marks } = recording;
  const fields = {
    ...header("replay"),
    game: game.id,
    gameFingerprint: game.file?.fingerprint,
    recordedAt,
    seed,
    seats: seats.map(({ kind, name, bot }) => ({ kind, name, bot })),
    settings,
    // The ranks follow from the play, so they are not stored.
    result: { ...result, ranks: undefined },
    state,
    tracks: tracks.map((track) => track.pack()),
    checkpoints: takeCheckpoints(recording),
    log: log.slice(-LOG_LINES_KEPT),
    marks: packMarks(marks),
  };
  const text = formatDocument({ ...fields, checksum: fingerprint(fields) });
  checkSize(text);
  return text;
}

const headingSchema = v.object({
  ...v.pick(schema, ["recordedAt", "result"]).entries,
  seats: v.array(v.object({ kind: v.string(), name: v.string() })),
});

/** Who played a game, when, and how it ended. */
export type ReplayHeading = v.InferOutput<typeof headingSchema>;

export function replayHeading(document: unknown): ReplayHeading {
  return parse(headingSchema, document);
}

/** Reads a replay and plays it through, so that what it returns is whole. */
export function parseReplay(document: unknown): Recording<Game> {
  checkHeader(document, "replay");
  const fields = parse(schema, document);
  const { seed, result, tracks, checkpoints, log, checksum } = fields;
  const marks = unpackMarks(fields.marks);
  const { restored: _, ...saved } = parseSavedGame(document);
  ensure(tracks.length === saved.seats.length, "tracks: there must be one for each seat");
  const named = [
    result.winner,
    ...(result.concessions ?? []).flatMap(({ seats }) => seats),
    ...[...faultsOf(result), ...log, ...marks].map(({ seat }) => seat),
  ];
  ensure(named.every((seat) => (seat ?? 0) < tracks.length), "it names a seat that nobody held");
  const recording = { ...saved, seed, result, log, marks, tracks: tracks.map(Track.unpack) };
  const verify = (): Outcome => verifyReplay(recording, checkpoints);
  const [changedRules] = changedRulesNotes(saved.game, document);
  const { ranks } = changedRules === undefined ? verify() : withContext(changedRules, verify);
  ensure(
    checksum === fingerprint({ ...(document as object), checksum: undefined }),
    "the game plays as recorded, but the file has been altered: its checksum is wrong",
  );
  return { ...recording, result: { ...result, ranks } };
}
