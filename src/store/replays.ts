import { join } from "node:path";
import { Refusal, withContext } from "../core/refusal.ts";
import type { Recording, UnrankedRecording } from "../engine/start_match.ts";
import { MAX_FILE_MB, parseDocument } from "../formats/document.ts";
import { parseLog } from "../formats/log.ts";
import { isPosition, type OpenedPosition, parsePosition } from "../formats/position.ts";
import { formatReplay, parseReplay, parseReplayUpTo } from "../formats/replay.ts";
import type { Game } from "../games/game.ts";
import { writeAtomically, writeNewFile } from "../platform/atomic_write.ts";
import { timestamp } from "../platform/clock.ts";
import { readText } from "../platform/files.ts";
import { withLock } from "../platform/lock.ts";
import { displayPath } from "../platform/paths.ts";
import { aboutFile } from "./documents.ts";

/** A file's name may have 255 bytes, and a letter takes up to three in most scripts. */
const NAMES_LENGTH = 56;

/** A replay of ours, or another program's log. */
export function readReplay(path: string): Recording<Game> {
  return refusePosition(path, readWith(path, parseReplay));
}

/** As `readReplay`, for a command that looks no further than `step`. It is quick for an early one. */
export function readReplayUpTo(path: string, step: number): UnrankedRecording<Game> {
  return refusePosition(path, readReplayOrPosition(path, step));
}

/** A position, or a replay that is checked up to `step`. */
export function readReplayOrPosition(
  path: string,
  step: number,
): UnrankedRecording<Game> | OpenedPosition {
  return readWith(path, (document) => parseReplayUpTo(document, step));
}

function readWith<Replay>(
  path: string,
  parseOwn: (document: unknown) => Replay,
): Replay | Recording<Game> | OpenedPosition {
  return withContext(displayPath(path), () => {
    const text = readText(path, MAX_FILE_MB);
    const logged = parseLog(text);
    if (logged !== null) return logged;
    const document = parseDocument(text);
    return isPosition(document) ? parsePosition(document) : parseOwn(document);
  });
}

function refusePosition<Replay extends UnrankedRecording<Game>>(
  path: string,
  found: Replay | OpenedPosition,
): Replay {
  if ("tracks" in found) return found;
  const problem = `it is one view of ${found.game.id}, not a whole game; open it with bot ask`;
  throw new Refusal(`${displayPath(path)}: ${problem}`);
}

/** Replaces the kept replay of this game, and returns its path. */
export async function keepLastReplay(
  dataFolder: string,
  recording: Recording<Game>,
): Promise<string> {
  const path = lastReplayPath(dataFolder, recording.game);
  await replaceReplay(dataFolder, path, recording);
  return path;
}

export function lastReplayPath(dataFolder: string, { id }: Game): string {
  return join(dataFolder, "replays", `last-${id}.json`);
}

/** Replaces the best run of a challenge, which is the next one's ghost. */
export function keepGhost(
  dataFolder: string,
  name: string,
  recording: Recording<Game>,
): Promise<void> {
  return replaceReplay(dataFolder, ghostPath(dataFolder, name), recording);
}

export function readGhost(dataFolder: string, name: string): Recording<Game> {
  return readReplay(ghostPath(dataFolder, name));
}

function ghostPath(dataFolder: string, name: string): string {
  return join(dataFolder, "replays", `best-${name.replaceAll("/", "-")}.json`);
}

async function replaceReplay(
  dataFolder: string,
  path: string,
  recording: Recording<Game>,
): Promise<void> {
  await aboutFile(path, () => {
    const text = formatReplay(recording, timestamp());
    return withLock(dataFolder, () => writeAtomically(path, text));
  });
}

/** Writes a new file in `folder`, named for the game, the seed and the players. Returns its path. */
export function addReplay(folder: string, recording: Recording<Game>): Promise<string> {
  const { game, seed, seats } = recording;
  const room = Math.floor(NAMES_LENGTH / seats.length);
  // The end of a name is kept, since paths differ there.
  const names = seats.map(({ name }) =>
    [...name.replace(/[^\p{L}\p{N}]+/gu, "_")].slice(-room).join("")
  );
  return aboutFile(folder, () => {
    const text = formatReplay(recording, timestamp());
    return writeNewFile(folder, `${game.id}-${seed}-${names.join("-vs-")}`, text);
  });
}
