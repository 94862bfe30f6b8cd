import type { Recording } from "../engine/start_match.ts";
import type { Game } from "../games/game.ts";
import { gameById } from "../games/mod.ts";
import { isLog, readLog } from "../integrations/battlesnake/log.ts";
import { tidyName } from "./names.ts";

/** Reads a Battlesnake log as a recording, with 0 for its seed. Null if `text` is no log. */
export function parseLog(text: string): Recording<Game> | null {
  if (!isLog(text)) return null;
  const { gameId, names, ...logged } = readLog(text);
  const seats = names.map((name, seat) => {
    return { kind: "bot" as const, name: tidyName(name) || `seat ${seat}` };
  });
  return { ...logged, game: gameById(gameId), seats, seed: 0, log: [], marks: [] };
}
