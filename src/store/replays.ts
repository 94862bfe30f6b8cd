import { join } from "node:path";
import * as v from "valibot";
import { ensure, integer, parse } from "../core/schema.ts";
import { LOG_LINES_KEPT } from "../engine/log_book.ts";
import { FAULT_KINDS } from "../engine/player.ts";
import type { Replay } from "../engine/replay.ts";
import { Track } from "../engine/track.ts";
import { fingerprint, takeCheckpoints, verifyReplay } from "../engine/verify.ts";
import { checkSize, formatDocument } from "../formats/document.ts";
import { checkHeader, header } from "../formats/header.ts";
import { dateSchema } from "../formats/names.ts";
import { timestamp } from "../platform/clock.ts";
import { freePath, withLock, writeAtomically } from "../platform/files.ts";
import { aboutFile, readDocument } from "./documents.ts";
import { parseSavedGame, type SavedGame } from "./saves.ts";

/** A replay, with its game and who played it. */
export interface Recording extends Replay, SavedGame {}

const seat = integer(0, 1);
const schema = v.object({
  recordedAt: dateSchema,
  seed: integer(),
  result: v.object({
    steps: integer(),
    scores: v.array(v.number()),
    winner: v.nullable(seat),
    end: v.string(),
    fault: v.optional(
      v.object({ seat, kind: v.picklist(FAULT_KINDS), step: integer(), message: v.string() }),
    ),
  }),
  tracks: v.array(v.object({ actions: v.array(v.unknown()), order: v.string() })),
  checkpoints: v.object({ every: integer(1), marks: v.string() }),
  log: v.array(v.object({ seat, step: integer(), text: v.string() })),
  checksum: v.string(),
});

export function formatReplay(recording: Recording): string {
  const { game, seed, seats, settings, result, state, tracks, log } = recording;
  const fields = {
    ...header("replay"),
    game: game.id,
    recordedAt: timestamp(),
    seed,
    seats,
    settings,
    result,
    state,
    tracks: tracks.map((track) => track.pack()),
    checkpoints: takeCheckpoints(game.rules, recording),
    log: log.slice(-LOG_LINES_KEPT),
  };
  const text = formatDocument({ ...fields, checksum: fingerprint(fields) });
  checkSize(text);
  return text;
}

/** Reads a replay and plays it through, so that what it returns is whole. */
export function parseReplay(document: unknown): Recording {
  checkHeader(document, "replay");
  const { seed, result, tracks, checkpoints, log, checksum } = parse(schema, document);
  const saved = parseSavedGame(document);
  ensure(tracks.length === saved.seats.length, "tracks: there must be one for each seat");
  const named = [result.winner, result.fault?.seat, ...log.map((line) => line.seat)];
  ensure(named.every((seat) => (seat ?? 0) < tracks.length), "it names a seat that nobody held");
  const recording = { ...saved, seed, result, log, tracks: tracks.map(Track.unpack) };
  verifyReplay(saved.game.rules, recording, checkpoints);
  ensure(
    checksum === fingerprint({ ...(document as object), checksum: undefined }),
    "the game plays as recorded, but the file has been altered: its checksum is wrong",
  );
  return recording;
}

export async function readReplay(path: string): Promise<Recording> {
  return await aboutFile(path, () => parseReplay(readDocument(path)));
}

/** Replaces the kept replay of this game. */
export async function keepLastReplay(dataFolder: string, recording: Recording): Promise<void> {
  const path = join(dataFolder, "replays", `last-${recording.game.id}.json`);
  await aboutFile(path, () => {
    const text = formatReplay(recording);
    return withLock(dataFolder, () => writeAtomically(path, text));
  });
}

/** `--record`: a new file in `folder`, named for the game, the seed and the players. */
export async function addReplay(folder: string, recording: Recording): Promise<void> {
  const { game, seed, seats } = recording;
  const names = seats.map(({ name }) => name.replace(/[^\p{L}\p{N}]+/gu, "_")).join("-vs-");
  await aboutFile(folder, () => {
    writeAtomically(freePath(folder, `${game.id}-${seed}-${names}`), formatReplay(recording));
  });
}
