import { basename, dirname, join } from "node:path";
import { withContext, withRewording } from "../core/refusal.ts";
import { ensure } from "../core/schema.ts";
import { fileStamp } from "../formats/dates.ts";
import { MAX_FILE_MB, parseDocument } from "../formats/document.ts";
import { formatExchange, parseExchange } from "../formats/exchange.ts";
import { kindOf } from "../formats/header.ts";
import { formatSave, type LoadedGame, parseSave, type SavedGame } from "../formats/save.ts";
import type { Game } from "../games/game.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { timestamp } from "../platform/clock.ts";
import { freePath, isFile, listFiles, orElse, readText, removeQuietly } from "../platform/files.ts";
import { withLock } from "../platform/lock.ts";
import { listNewestFirst } from "../platform/newest_files.ts";
import { displayPath } from "../platform/paths.ts";

/** A save's path and text, by which a later write tells whether another program has changed it. */
export interface Origin {
  path: string;
  text: string;
}

export interface OpenedGame extends LoadedGame {
  origin: Origin;
}

export interface SaveFile {
  path: string;
  modifiedAt: number;
  /** The saved game. It is read on first use and cached, and throws if it cannot be opened. */
  readonly saved: OpenedGame;
}

/** Opens a Botcade save or an exchange file. */
export function readSave(path: string): OpenedGame {
  return withContext(displayPath(path), () => {
    const text = readText(path, MAX_FILE_MB);
    const document = parseDocument(text);
    const exchanged = kindOf(document) === null ? parseExchange(document) : null;
    return { ...(exchanged ?? parseSave(document)), origin: { path, text } };
  });
}

/** Lists the save files of `game` without reading them, the most recently written first. */
export function listSaves(dataFolder: string, game: Game): SaveFile[] {
  return listNewestFirst(savesFolder(dataFolder, game)).map((file) => {
    let saved: OpenedGame | undefined;
    return {
      ...file,
      get saved(): OpenedGame {
        return saved ??= readSave(file.path);
      },
    };
  });
}

/** Reads the saves of `game`, the most recently written first, and skips any that are damaged. */
export function openSaves(dataFolder: string, game: Game): OpenedGame[] {
  return listSaves(dataFolder, game).flatMap((saveFile) => orElse(() => [saveFile.saved], []));
}

/** Writes a new exchange file among the saves, where LOAD finds it, and returns its path. */
export async function exportGame(dataFolder: string, saved: SavedGame): Promise<string> {
  const text = formatExchange(saved);
  const folder = savesFolder(dataFolder, saved.game);
  return await changeSaves(dataFolder, folder, () => {
    const path = freePath(folder, `export-${fileStamp(timestamp())}`);
    writeAtomically(path, text);
    return path;
  });
}

export function hasSaves(dataFolder: string, id: string): boolean {
  return listFiles(savesFolder(dataFolder, { id })).length > 0;
}

function savesFolder(dataFolder: string, game: Pick<Game, "id">): string {
  return join(dataFolder, "games", game.id);
}

/** As `changeFile`, but `folder` is named last, so that the cause shows in a message that is cut. */
function changeSaves<T>(dataFolder: string, folder: string, change: () => T): Promise<T> {
  const reword = (cause: string): string => `${cause} (${displayPath(folder)})`;
  return withRewording(() => withLock(dataFolder, change), reword);
}

/** The file that one game is saved to. Each save overwrites the one before. */
export class SaveSlot {
  readonly #dataFolder: string;
  readonly #folder: string;
  readonly #limit: number;
  #file: Origin | null;

  /**
   * A game that was loaded from the saves folder overwrites its `origin`. Any other gets a new
   * file, unless `game` already has `limit` saves.
   */
  constructor(dataFolder: string, game: Game, origin: Origin | null, limit = Infinity) {
    this.#limit = limit;
    this.#dataFolder = dataFolder;
    this.#folder = savesFolder(dataFolder, game);
    const ours = origin !== null && dirname(origin.path) === this.#folder &&
      /^\d{8}-\d{6}(-\d+)?\.json$/.test(basename(origin.path));
    this.#file = ours ? origin : null;
  }

  get isWritten(): boolean {
    return this.#file !== null;
  }

  async write(saved: SavedGame): Promise<void> {
    const savedAt = timestamp();
    const text = formatSave(saved, savedAt);
    ensure(
      this.#file !== null || this.#limit === Infinity ||
        listFiles(this.#folder).length < this.#limit,
      `you have ${this.#limit} saves of this game; remove one in LOAD`,
    );
    await changeSaves(this.#dataFolder, this.#folder, () => {
      const path = this.#ownPath() ?? freePath(this.#folder, fileStamp(savedAt));
      writeAtomically(path, text);
      this.#file = { path, text };
    });
  }

  /** Removes the save of a game that has ended. */
  async discard(): Promise<void> {
    if (this.#file === null) return;
    await withLock(this.#dataFolder, () => {
      const path = this.#ownPath();
      if (path !== null) removeQuietly(path);
    });
  }

  /** The slot's path, or null if another program has changed the file, which is then left alone. */
  #ownPath(): string | null {
    if (this.#file === null || !isFile(this.#file.path)) return null;
    return readText(this.#file.path, MAX_FILE_MB) === this.#file.text ? this.#file.path : null;
  }
}
