import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import { isUrl } from "../bots/catalog.ts";
import { within } from "../core/refusal.ts";
import { ensure, parse } from "../core/schema.ts";
import { restore, type Snapshot } from "../engine/rules.ts";
import { formatDocument, MAX_FILE_MB } from "../formats/document.ts";
import { checkHeader, header } from "../formats/header.ts";
import { dateSchema, fileStamp, nameSchema } from "../formats/names.ts";
import { type Game, initialSettings, type Occupant, OCCUPANTS } from "../games/game.ts";
import { gameById } from "../games/mod.ts";
import { timestamp } from "../platform/clock.ts";
import {
  freePath,
  isFile,
  readText,
  removeQuietly,
  withLock,
  writeAtomically,
} from "../platform/files.ts";
import { inFolder } from "./documents.ts";

/** Who holds a seat. `bot` is what a user would type for it. */
export interface SeatConfig {
  kind: Occupant;
  name: string;
  bot?: string;
}

/** A game at one moment, and who plays it. */
export interface SavedGame extends Snapshot {
  game: Game;
  seats: readonly SeatConfig[];
}

/** A saved game as it was read. */
export interface LoadedGame extends SavedGame {
  /** Null for a file that does not say. */
  savedAt: string | null;
  /** By seat. Kept from the check, so that a long list of saves is not checked twice. */
  steps: number;
  scores: number[];
  warnings: string[];
}

/** A file and what it held, so that a later write can tell whether it is still ours. */
export interface Origin {
  path: string;
  text: string;
}

const savedGameSchema = v.object({
  game: v.string(),
  seats: v.array(
    v.object({ kind: v.picklist(OCCUPANTS), name: nameSchema, bot: v.optional(v.string()) }),
  ),
  settings: v.record(v.string(), v.string()),
  state: v.unknown(),
});

/** Checks the fields that a save and a replay share, down to the game's own state. */
export function parseSavedGame(
  document: unknown,
): SavedGame & Pick<LoadedGame, "steps" | "scores"> {
  const fields = parse(savedGameSchema, document);
  const game = gameById(fields.game);
  // An option that a later release adds has its initial value in older files.
  const saved = { ...fields, game, settings: { ...initialSettings(game), ...fields.settings } };
  const state = within("state", () => restore(game.rules, saved));
  const scores = game.rules.scores(state);
  ensure(scores.length === saved.seats.length, "seats: their number is wrong");
  const winner = game.rules.outcome(state)?.winner ?? 0;
  ensure(winner < saved.seats.length, "state: the winner is a seat that nobody holds");
  const windows = saved.seats.filter(({ kind }) => kind === "window").length;
  const joinable = game.rules.parseView !== undefined && saved.seats[0].kind === "person";
  ensure(windows === 0 || joinable, "seats: this game cannot have a second window there");
  return { ...saved, steps: game.rules.steps(state), scores };
}

export function parseSave(document: unknown): LoadedGame {
  checkHeader(document, "save");
  const { savedAt } = parse(v.object({ savedAt: dateSchema }), document);
  const saved = parseSavedGame(document);
  // Only a URL that the user gave is ever contacted, and a save may be somebody else's.
  ensure(!saved.seats.some(({ bot = "" }) => isUrl(bot)), "seats: a save cannot name a server");
  return { ...saved, savedAt, warnings: [] };
}

export function savesFolder(dataFolder: string, game: Game): string {
  return join(dataFolder, "games", game.id);
}

/** The file that one game is saved to, again and again. */
export class SaveSlot {
  readonly #dataFolder: string;
  readonly #folder: string;
  #file: Origin | null;

  /** A game that came from the data folder goes back to its file. No other file is ever changed. */
  constructor(dataFolder: string, game: Game, origin: Origin | null) {
    this.#dataFolder = dataFolder;
    this.#folder = savesFolder(dataFolder, game);
    const ours = origin !== null && dirname(origin.path) === this.#folder &&
      /^\d{8}-\d{6}(-\d+)?\.json$/.test(basename(origin.path));
    this.#file = ours ? origin : null;
  }

  async write({ game, seats, settings, state }: SavedGame): Promise<void> {
    const savedAt = timestamp();
    const text = formatDocument({
      ...header("save"),
      game: game.id,
      savedAt,
      seats,
      settings,
      state,
    });
    await inFolder(this.#folder, () =>
      withLock(this.#dataFolder, () => {
        const path = this.#ownPath() ?? freePath(this.#folder, fileStamp(savedAt));
        writeAtomically(path, text);
        this.#file = { path, text };
      }));
  }

  /** For a game that has ended, and so has nothing left to resume. */
  async discard(): Promise<void> {
    if (this.#file === null) return;
    await withLock(this.#dataFolder, () => {
      const path = this.#ownPath();
      if (path !== null) removeQuietly(path);
    });
  }

  /** Null once another arcade or an editor has changed the file: their work is kept too. */
  #ownPath(): string | null {
    if (this.#file === null || !isFile(this.#file.path)) return null;
    return readText(this.#file.path, MAX_FILE_MB) === this.#file.text ? this.#file.path : null;
  }
}
