/** Loads every bundled game at once, for code that cannot wait for one, such as the library. */

import battlefield from "./battlefield/mod.ts";
import battleships from "./battleships/mod.ts";
import battlesnake from "./battlesnake/mod.ts";
import cube from "./cube/mod.ts";
import { eraseTypes, type Game } from "./game.ts";
import { DEFAULT_GAME, listGame } from "./mod.ts";
import tictactoe from "./tictactoe/mod.ts";

export { gameById } from "./mod.ts";

export const GAMES: readonly Game[] = [
  DEFAULT_GAME,
  ...[battleships, battlefield, cube, tictactoe, battlesnake].map(eraseTypes).map(listGame),
];
