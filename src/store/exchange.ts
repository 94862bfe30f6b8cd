import { botLabel } from "../bots/catalog.ts";
import { restore } from "../engine/rules.ts";
import { formatDocument } from "../formats/document.ts";
import { fileStamp, personName } from "../formats/names.ts";
import { initialSettings } from "../games/game.ts";
import { GAMES } from "../games/mod.ts";
import { timestamp } from "../platform/clock.ts";
import { freePath, withLock, writeAtomically } from "../platform/files.ts";
import { inFolder } from "./documents.ts";
import { type LoadedGame, type SavedGame, savesFolder, type SeatConfig } from "./saves.ts";

/** Reads another program's game file. Null if no game takes `document` for one. */
export function parseExchange(document: unknown): LoadedGame | null {
  const game = GAMES.find(({ exchange }) => exchange?.recognises(document));
  if (game === undefined) return null;
  const { settings, state, warnings, seats: kinds } = game.exchange!.read(document);
  const { rival } = game.bots;
  const seats = kinds.map((kind, seat): SeatConfig =>
    kind === "bot"
      ? { kind, name: rival, bot: botLabel(game, rival) }
      : { kind, name: personName(seat) }
  );
  const snapshot = { settings: { ...initialSettings(game), ...settings }, state };
  const restored = restore(game.rules, snapshot);
  const [steps, scores] = [game.rules.steps(restored), game.rules.scores(restored)];
  return { game, ...snapshot, seats, steps, scores, warnings, savedAt: null };
}

/** Writes a new exchange file among the saves, where LOAD finds it, and returns its path. */
export async function exportGame(dataFolder: string, saved: SavedGame): Promise<string> {
  const { game: { rules, exchange }, settings, seats } = saved;
  const kinds = seats.map(({ kind }) => kind === "bot" ? "bot" : "person");
  const document = exchange!.write(restore(rules, saved), rules.parseOptions(settings), kinds);
  const folder = savesFolder(dataFolder, saved.game);
  return await inFolder(folder, () =>
    withLock(dataFolder, () => {
      const path = freePath(folder, `export-${fileStamp(timestamp())}`);
      writeAtomically(path, formatDocument(document));
      return path;
    }));
}
