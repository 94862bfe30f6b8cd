import * as v from "valibot";
import { withContext } from "../core/refusal.ts";
import { ensure, parse } from "../core/schema.ts";
import type { Snapshot } from "../engine/definition.ts";
import type { GameState } from "../engine/game_state.ts";
import { fingerprint } from "../engine/json_data.ts";
import type { SeatConfig } from "../engine/start_match.ts";
import type { Game } from "../games/game.ts";
import { gameById } from "../games/mod.ts";
import { dateSchema } from "./dates.ts";
import { formatFile, parseFile } from "./header.ts";
import { isUrl, nameSchema } from "./names.ts";

/** Who holds a seat, and where. */
export interface SavedSeat extends SeatConfig {
  /** Whether this person plays from another terminal. Files call such a seat's kind `window`. */
  isRemote?: boolean;
}

/** A game at one moment, and who plays it. */
export interface SavedGame extends Snapshot {
  game: Game;
  seats: readonly SavedSeat[];
  /** Names a game from its first step on, however often it is saved, copied and loaded. */
  run?: string;
}

/** A saved game as it was read. */
export interface LoadedGame extends SavedGame {
  /** Null for a file that does not say. */
  savedAt: string | null;
  /** The state that was restored to check the file. A list of saves reads its scores from it. */
  restored: GameState;
  warnings: string[];
}

const snapshotSchema = v.object({
  game: v.string(),
  settings: v.record(v.string(), v.string()),
  state: v.unknown(),
});

const seatsSchema = v.object({
  seats: v.array(
    v.object({
      kind: v.picklist(["person", "bot", "window"]),
      name: nameSchema,
      bot: v.optional(v.string()),
    }),
  ),
});

const saveSchema = v.object({ savedAt: dateSchema, run: v.optional(v.string()) });

export function hasRemoteSeat({ seats }: Pick<SavedGame, "seats">): boolean {
  return seats.some(({ isRemote }) => isRemote);
}

/** Checks a game's id, settings and state. */
export function parseSnapshot(document: unknown): Snapshot & { game: Game; restored: GameState } {
  const fields = parse(snapshotSchema, document);
  const game = gameById(fields.game);
  // An option that a later release adds has its initial value in older files.
  const snapshot = { ...fields, settings: { ...game.options.initial, ...fields.settings } };
  return { ...snapshot, game, restored: withContext("state", () => game.restore(snapshot)) };
}

/** Checks the fields that a save and a replay share. */
export function parseSavedGame(document: unknown): SavedGame & Pick<LoadedGame, "restored"> {
  const snapshot = parseSnapshot(document);
  const seats = parse(seatsSchema, document).seats.map(({ kind, ...seat }): SavedSeat =>
    kind === "window" ? { kind: "person", ...seat, isRemote: true } : { kind, ...seat }
  );
  ensure(snapshot.restored.seatCount === seats.length, "seats: their number is wrong");
  const isJoinable = !snapshot.game.realTime &&
    seats.some(({ kind, isRemote }) => kind === "person" && !isRemote);
  ensure(
    isJoinable || !hasRemoteSeat({ seats }),
    "seats: this game cannot have a second window there",
  );
  return { ...snapshot, seats };
}

export function parseSave(document: unknown): LoadedGame {
  const { savedAt, run } = parseFile("save", saveSchema, document);
  const saved = parseSavedGame(document);
  // A save may come from anyone, and only a URL that the user has typed is ever contacted.
  ensure(!saved.seats.some(({ bot = "" }) => isUrl(bot)), "seats: a save cannot name a server");
  // An older save names no run, and is known by its state.
  const warnings = changedRulesNotes(saved.game, document);
  return { ...saved, savedAt, run: run ?? fingerprint(saved.state), warnings };
}

/** A file of a user's game notes which text of that game it was played by. */
export function changedRulesNotes({ id, file }: Game, document: unknown): string[] {
  const { gameFingerprint } = document as { gameFingerprint?: unknown };
  return gameFingerprint === file?.fingerprint
    ? []
    : [`the file of ${id} has changed since this game was played, and its rules may have too`];
}

export function formatSave(saved: SavedGame, savedAt: string): string {
  const { game, run, settings, state } = saved;
  const seats = saved.seats.map(({ kind, name, bot, isRemote }) => ({
    kind: isRemote ? "window" : kind,
    name,
    bot,
  }));
  const about = { game: game.id, gameFingerprint: game.file?.fingerprint };
  return formatFile("save", { ...about, savedAt, run, seats, settings, state });
}
