import { Refusal } from "../core/refusal.ts";
import { findWord } from "../core/settings.ts";
import { alternatives, quote } from "../core/wording.ts";
import battlefield from "./battlefield/mod.ts";
import type { BattlefieldTypes } from "./battlefield/rules/mod.ts";
import battleships from "./battleships/mod.ts";
import type { BattleshipsTypes } from "./battleships/rules/mod.ts";
import battlesnake from "./battlesnake/mod.ts";
import type { BattlesnakeTypes } from "./battlesnake/rules/mod.ts";
import cube from "./cube/mod.ts";
import type { CubeTypes } from "./cube/rules/mod.ts";
import { eraseTypes, type Game } from "./game.ts";
import snake from "./snake/mod.ts";
import type { SnakeTypes } from "./snake/rules/mod.ts";
import tictactoe from "./tictactoe/mod.ts";
import type { TicTacToeTypes } from "./tictactoe/rules/mod.ts";

/** Each bundled game's types, by its id. */
export interface TypesById {
  snake: SnakeTypes;
  battleships: BattleshipsTypes;
  battlefield: BattlefieldTypes;
  cube: CubeTypes;
  tictactoe: TicTacToeTypes;
  battlesnake: BattlesnakeTypes;
}

export type GameId = keyof TypesById;

/** Every game, in the order of the strip. The first is the default, whose bots lie in bots/ itself. */
export const GAMES: readonly Game[] = [
  eraseTypes(snake),
  eraseTypes(battleships),
  eraseTypes(battlefield),
  eraseTypes(cube),
  eraseTypes(tictactoe),
  eraseTypes(battlesnake),
];

/** The game called `id`, or a refusal that lists the games. */
export function gameById(id: string): Game {
  const ids = GAMES.map((game) => game.id);
  const found = findWord(id.replaceAll("-", ""), ids);
  if (found !== undefined) return GAMES[ids.indexOf(found)];
  throw new Refusal(`there is no game called ${quote(id)}; try ${alternatives(ids)}`);
}
