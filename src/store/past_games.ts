/** The last games of each kind that were played in the arcade, as replays in `replays/GAME/`. */

import { basename, join } from "node:path";
import { ensure } from "../core/schema.ts";
import { Playback } from "../engine/playback.ts";
import type { Recording } from "../engine/start_match.ts";
import { MAX_FILE_MB } from "../formats/document.ts";
import { formatReplay, type ReplayHeading, replayHeading } from "../formats/replay.ts";
import type { Game } from "../games/game.ts";
import { sizeOf } from "../platform/append_only_file.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { timestamp } from "../platform/clock.ts";
import { listFiles, readText, removeQuietly } from "../platform/files.ts";
import { changeFile } from "./documents.ts";
import { lastReplayPath } from "./replays.ts";

export const PAST_GAMES_KEPT = 20;
/** The disk space for a guest's past games of one kind. docs/friends.md states it. */
const GUEST_MB = 2;
/** The games are numbered as they end. Any other file in the folder is the user's, and stays. */
const NUMBERED = /^(\d{1,12})\.json$/;

/**
 * Keeps `recording` among the past games, removes the oldest that are past the limits, and returns
 * its path. The host's is kept as the last game too. A guest's has checkpoints only at its ends,
 * since writing and checking hundreds would delay other guests' steps.
 */
export function keepPastGame(
  dataFolder: string,
  recording: Recording<Game>,
  isGuest = false,
): Promise<string> {
  const { game } = recording;
  const folder = folderOf(dataFolder, game);
  return changeFile(dataFolder, folder, () => {
    const text = formatReplay(isGuest ? withLastState(recording) : recording, timestamp());
    const maxBytes = isGuest ? GUEST_MB * 2 ** 20 : Infinity;
    let bytes = new TextEncoder().encode(text).length;
    ensure(
      bytes <= maxBytes,
      `it is larger than the ${GUEST_MB} MB that a guest's past games may take`,
    );
    const earlier = listPastGames(dataFolder, game);
    const path = join(folder, `${numberOf(earlier[0] ?? "") + 1}.json`);
    if (!isGuest) writeAtomically(lastReplayPath(dataFolder, game), text);
    writeAtomically(path, text);
    earlier.forEach((old, index) => {
      bytes += sizeOf(old);
      if (index + 1 >= PAST_GAMES_KEPT || bytes > maxBytes) removeQuietly(old);
    });
    return path;
  });
}

/** The paths of the past games, the latest first. */
export function listPastGames(dataFolder: string, game: Game): string[] {
  return listFiles(folderOf(dataFolder, game)).filter((path) => numberOf(path) > 0)
    .sort((a, b) => numberOf(b) - numberOf(a));
}

/** Reads what a list shows of a game, without playing it through. It throws for a damaged file. */
export function readHeading(path: string): ReplayHeading {
  return replayHeading(JSON.parse(readText(path, MAX_FILE_MB)));
}

function withLastState(recording: Recording<Game>): Recording<Game> {
  const playback = new Playback(recording);
  playback.seek(playback.length);
  return { ...recording, lastState: playback.state.save() };
}

function folderOf(dataFolder: string, { id }: Game): string {
  return join(dataFolder, "replays", id);
}

function numberOf(path: string): number {
  return Number(NUMBERED.exec(basename(path))?.[1] ?? 0);
}
