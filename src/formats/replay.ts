import * as v from "valibot";
import { withContext } from "../core/refusal.ts";
import { ensure, integer, isRecord, parse } from "../core/schema.ts";
import { fingerprint } from "../engine/json_data.ts";
import { LOG_LINES_KEPT } from "../engine/log.ts";
import type { Playable } from "../engine/playback.ts";
import { CONCESSION_CAUSES, faultsOf } from "../engine/result.ts";
import type { Recording, UnrankedRecording } from "../engine/start_match.ts";
import { Track } from "../engine/track.ts";
import { type Checkpoints, takeCheckpoints, verifyReplay, verifySteps } from "../engine/verify.ts";
import type { Game } from "../games/game.ts";
import { dateSchema } from "./dates.ts";
import { formatFile, header, parseFile } from "./header.ts";
import { packedMarksSchema, packMarks, unpackMarks } from "./replay_marks.ts";
import { changedRulesNotes, parseSavedGame } from "./save.ts";
import { faultSchema } from "./schemas.ts";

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
  return formatFile("replay", { ...fields, checksum: fingerprint(fields) });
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
  const { recording, verified } = parseAndVerify(document, verifyReplay);
  ensure(
    hasItsChecksum(document),
    "the game plays as recorded, but the file has been altered: its checksum is wrong",
  );
  return { ...recording, result: { ...recording.result, ranks: verified.ranks } };
}

/**
 * Reads a replay, and plays it only until just after `step`. A file that has been altered is played
 * through, so that its refusal says where.
 */
export function parseReplayUpTo(document: unknown, step: number): UnrankedRecording<Game> {
  if (!hasItsChecksum(document)) return parseReplay(document);
  return parseAndVerify(document, (replay, checkpoints) => verifySteps(replay, checkpoints, step))
    .recording;
}

function hasItsChecksum(document: unknown): boolean {
  return isRecord(document) &&
    document.checksum === fingerprint({ ...document, checksum: undefined });
}

function parseAndVerify<Verified>(
  document: unknown,
  verify: (replay: Playable, checkpoints: Checkpoints) => Verified,
): { recording: UnrankedRecording<Game>; verified: Verified } {
  const fields = parseFile("replay", schema, document);
  const { seed, result, tracks, checkpoints, log } = fields;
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
  const play = (): Verified => verify(recording, checkpoints);
  const [changedRules] = changedRulesNotes(saved.game, document);
  const verified = changedRules === undefined ? play() : withContext(changedRules, play);
  return { recording, verified };
}
