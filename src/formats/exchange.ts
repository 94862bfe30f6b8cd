/** Other programs' game files, through the games' adapters. */

import { type SeatConfig, seatKind } from "../engine/start_match.ts";
import { GAMES } from "../games/mod.ts";
import { formatDocument } from "./document.ts";
import { botLabel, personName } from "./names.ts";
import type { LoadedGame, SavedGame } from "./save.ts";

/** Null if no game takes `document` for one. */
export function parseExchange(document: unknown): LoadedGame | null {
  const game = GAMES.find(({ exchange }) => exchange?.recognises(document));
  if (game === undefined) return null;
  const { settings, state, warnings, seats: kinds } = game.exchange!.read(document);
  const rival = game.bots.opponents!.MEDIUM;
  const seats = kinds.map((kind, seat): SeatConfig =>
    kind === "bot"
      ? { kind, name: rival, bot: botLabel(game, rival) }
      : { kind, name: personName(seat) }
  );
  const snapshot = { settings: { ...game.options.initial, ...settings }, state };
  return { game, ...snapshot, seats, restored: game.restore(snapshot), warnings, savedAt: null };
}

export function formatExchange(saved: SavedGame): string {
  const { game, seats } = saved;
  return formatDocument(game.exchange!.write(game.restore(saved), seats.map(seatKind)));
}
