import { Refusal } from "../core/refusal.ts";
import { findWord } from "../core/settings.ts";
import { alternatives, quote } from "../core/wording.ts";
import type { GameTypes } from "../engine/rules.ts";
import { battlefield } from "./battlefield/mod.ts";
import { battleships } from "./battleships/mod.ts";
import { battlesnake } from "./battlesnake/mod.ts";
import { cube } from "./cube/mod.ts";
import { eraseTypes, type Game, type GameModule } from "./game.ts";
import { snake } from "./snake/mod.ts";
import { tictactoe } from "./tictactoe/mod.ts";

/**
 * Every game, in the order of the strip. The first is the default: its bots lie in bots/ itself.
 */
const MODULES = { snake, battleships, battlefield, cube, tictactoe, battlesnake };

export type GameId = keyof typeof MODULES;

/** Each game's types, by its id. */
export type TypesById = {
  [Id in GameId]: typeof MODULES[Id] extends GameModule<infer T extends GameTypes> ? T : never;
};

const BY_ID: { [Id in GameId]: GameModule<TypesById[Id]> } = MODULES;

export const GAMES: readonly Game[] = (Object.keys(BY_ID) as GameId[])
  .map(<Id extends GameId>(id: Id) => eraseTypes(BY_ID[id]));

/** The game called `id`, or a refusal that lists the games. */
export function gameById(id: string): Game {
  const ids = GAMES.map((game) => game.id);
  const found = findWord(id.replaceAll("-", ""), ids);
  if (found !== undefined) return GAMES[ids.indexOf(found)];
  throw new Refusal(`there is no game called ${quote(id)}; try ${alternatives(ids)}`);
}
