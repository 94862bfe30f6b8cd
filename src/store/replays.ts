import { join } from "node:path";
import { within } from "../core/refusal.ts";
import type { Recording } from "../engine/start_match.ts";
import { formatReplay, parseReplay } from "../formats/replay.ts";
import type { Game } from "../games/game.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { timestamp } from "../platform/clock.ts";
import { freePath } from "../platform/files.ts";
import { withLock } from "../platform/lock.ts";
import { displayPath } from "../platform/paths.ts";
import { aboutFile, readDocument } from "./documents.ts";

export function readReplay(path: string): Recording<Game> {
  return within(displayPath(path), () => parseReplay(readDocument(path)));
}

/** Replaces the kept replay of this game. */
export function keepLastReplay(dataFolder: string, recording: Recording<Game>): Promise<void> {
  return keep(dataFolder, keptPath(dataFolder, "last", recording.game), recording);
}

/** Replaces the best daily run, which is the next one's ghost. */
export function keepDailyReplay(dataFolder: string, recording: Recording<Game>): Promise<void> {
  return keep(dataFolder, keptPath(dataFolder, "daily", recording.game), recording);
}

export function readDailyReplay(dataFolder: string, game: Game): Recording<Game> {
  return readReplay(keptPath(dataFolder, "daily", game));
}

function keptPath(dataFolder: string, kind: "last" | "daily", game: Game): string {
  return join(dataFolder, "replays", `${kind}-${game.id}.json`);
}

async function keep(dataFolder: string, path: string, recording: Recording<Game>): Promise<void> {
  await aboutFile(path, () => {
    const text = formatReplay(recording, timestamp());
    return withLock(dataFolder, () => writeAtomically(path, text));
  });
}

/** `--record`: a new file in `folder`, named for the game, the seed and the players. */
export async function addReplay(folder: string, recording: Recording<Game>): Promise<void> {
  const { game, seed, seats } = recording;
  const names = seats.map(({ name }) => name.replace(/[^\p{L}\p{N}]+/gu, "_")).join("-vs-");
  await aboutFile(folder, () => {
    writeAtomically(
      freePath(folder, `${game.id}-${seed}-${names}`),
      formatReplay(recording, timestamp()),
    );
  });
}
