/** Battlesnake games that another engine has played, as recordings. */

import { refusalOf } from "../core/refusal.ts";
import type { Recording } from "../engine/start_match.ts";
import type { Game } from "../games/game.ts";
import { gameById } from "../games/mod.ts";
import { isLadderExport, readLadderExport } from "../integrations/battlesnake/ladder_export.ts";
import { isLog, isRequestList, readLog, readRequestList } from "../integrations/battlesnake/log.ts";
import type { LoggedGame } from "../integrations/battlesnake/transcript.ts";
import { parseDocument } from "./document.ts";
import { tidyName } from "./names.ts";

/** How much of a file is searched to tell its kind. */
const OPENING_LENGTH = 2 ** 16;

/** Reads the official tool's log, a snake's own, or a game saved from the ladder. Null for others. */
export function parseLog(text: string): Recording<Game> | null {
  const opening = text.slice(0, OPENING_LENGTH);
  if (isLadderExport(opening)) return recordingOf(readLadderExport(parseDocument(text)));
  if (isRequestList(opening)) return recordingOf(readRequestList(parseDocument(text) as unknown[]));
  return isLog(opening) && !isOneRequest(text) ? recordingOf(readLog(text)) : null;
}

/** One request, alone or in a position, looks like a line of a log. But it is a whole document. */
function isOneRequest(text: string): boolean {
  return /"you"\s*:/.test(text) && refusalOf(() => parseDocument(text, () => {})) === null;
}

/** Such a game has no seed, so the recording has 0. */
export function recordingOf({ gameId, names, ...logged }: LoggedGame): Recording<Game> {
  const seats = names.map((name, seat) => {
    return { kind: "bot" as const, name: tidyName(name) || `seat ${seat}` };
  });
  return { ...logged, game: gameById(gameId), seats, seed: 0, log: [], marks: [] };
}
