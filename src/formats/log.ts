/** Other programs' records of whole games, through the games' adapters. */

import type { Recording } from "../engine/start_match.ts";
import type { Game } from "../games/game.ts";
import { GAMES } from "../games/mod.ts";
import { tidyName } from "./names.ts";

/** Null if no game takes `text` for one. A log tells no seed, so 0 stands for it. */
export function parseLog(text: string): Recording<Game> | null {
  const game = GAMES.find(({ log }) => log?.recognises(text));
  if (game === undefined) return null;
  const { names, ...logged } = game.log!.read(text);
  const seats = names.map((name, seat) => {
    return { kind: "bot" as const, name: tidyName(name) || `seat ${seat}` };
  });
  return { ...logged, game, seats, seed: 0, log: [], marks: [] };
}
