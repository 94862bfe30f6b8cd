import { Refusal } from "../core/refusal.ts";
import { findWord } from "../core/settings.ts";
import { alternatives, quote } from "../core/wording.ts";
import type { Game } from "./game.ts";
import { battlefield } from "./battlefield/mod.ts";
import { battleships } from "./battleships/mod.ts";
import { cube } from "./cube/mod.ts";
import { snake } from "./snake/mod.ts";
import { tictactoe } from "./tictactoe/mod.ts";

/** Every game, in the order of the strip. The first is the headline: its bots lie in bots/ itself. */
export const GAMES: readonly Game[] = [snake, battleships, battlefield, cube, tictactoe];

/** The game called `id`, or a refusal that lists the games. */
export function gameById(id: string): Game {
  const ids = GAMES.map((game) => game.id);
  const found = findWord(id.replaceAll("-", ""), ids);
  if (found !== undefined) return GAMES[ids.indexOf(found)];
  throw new Refusal(`there is no game called ${quote(id)}; try ${alternatives(ids)}`);
}
