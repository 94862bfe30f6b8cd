/** Battleships' exchange file as a saved game. */

import { type SeatConfig, seatKind } from "../engine/start_match.ts";
import { gameById } from "../games/mod.ts";
import {
  GAME_ID,
  isExchangeFile,
  readExchange,
  writeExchange,
} from "../integrations/battleships/exchange.ts";
import { formatDocument } from "./document.ts";
import { botLabel, personName } from "./names.ts";
import type { LoadedGame, SavedGame } from "./save.ts";

/** Returns null if `document` is not meant to be an exchange file. */
export function parseExchange(document: unknown): LoadedGame | null {
  if (!isExchangeFile(document)) return null;
  const game = gameById(GAME_ID);
  const { settings, state, warnings, seats: kinds } = readExchange(document);
  const opponent = game.bots.opponents!.MEDIUM;
  const seats = kinds.map((kind, seat): SeatConfig =>
    kind === "bot"
      ? { kind, name: opponent, bot: botLabel(game, opponent) }
      : { kind, name: personName(seat) }
  );
  const snapshot = { settings: { ...game.options.initial, ...settings }, state };
  return { game, ...snapshot, seats, restored: game.restore(snapshot), warnings, savedAt: null };
}

export function formatExchange(saved: SavedGame): string {
  const { game, seats } = saved;
  return formatDocument(writeExchange(game.restore(saved), seats.map(seatKind)));
}
