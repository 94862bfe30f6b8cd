/** The list of games. All but the default game are loaded when they are first wanted. */

import { Refusal } from "../core/refusal.ts";
import { likelyWord } from "../core/settings.ts";
import { alternatives, quote } from "../core/wording.ts";
import type { BattlefieldTypes } from "./battlefield/rules/mod.ts";
import type { BattleshipsTypes } from "./battleships/rules/mod.ts";
import type { BattlesnakeTypes } from "./battlesnake/rules/mod.ts";
import type { CubeTypes } from "./cube/rules/mod.ts";
import { eraseTypes, type Game } from "./game.ts";
import snake from "./snake/mod.ts";
import type { SnakeTypes } from "./snake/rules/mod.ts";
import type { AnyGameSpec } from "./spec.ts";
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

/** The game that is played unless another is named. Its bots lie in bots/ itself. */
export const DEFAULT_GAME: Game = eraseTypes(snake);

/**
 * The other bundled games, in the order in which the title screen lists them. Each title is
 * repeated here, since that list is shown before the games load.
 */
const BUNDLED: Record<string, { title: string; load(): Promise<{ default: AnyGameSpec }> }> = {
  battleships: { title: "BATTLESHIPS", load: () => import("./battleships/mod.ts") },
  battlefield: { title: "BATTLEFIELD", load: () => import("./battlefield/mod.ts") },
  cube: { title: "CUBE", load: () => import("./cube/mod.ts") },
  tictactoe: { title: "TIC-TAC-TOE", load: () => import("./tictactoe/mod.ts") },
  battlesnake: { title: "BATTLESNAKE", load: () => import("./battlesnake/mod.ts") },
};

/** Every game by its id, in the title screen's order. A bundled game is null until it is loaded. */
const games = new Map<string, Game | null>([
  [DEFAULT_GAME.id, DEFAULT_GAME],
  ...Object.keys(BUNDLED).map((id) => [id, null] as const),
]);

export function listedGames(): { id: string; title: string }[] {
  return [...games].map(([id, game]) => ({ id, title: game?.ui.title ?? BUNDLED[id].title }));
}

/** Returns the games that have been loaded. Every command but `play` loads them all first. */
export function loadedGames(): Game[] {
  return [...games.values()].filter((game) => game !== null);
}

export async function loadGames(ids: readonly string[] = [...games.keys()]): Promise<void> {
  const wanted = ids.filter((id) => games.get(id) === null);
  const modules = await Promise.all(wanted.map((id) => BUNDLED[id].load()));
  for (const module of modules) listGame(eraseTypes(module.default));
}

/** Puts `game` on the list. A user's game takes the place of another of its id. */
export function listGame(game: Game): Game {
  if (game.file !== undefined || !games.get(game.id)) games.set(game.id, game);
  return games.get(game.id)!;
}

export function unlistUserGames(): void {
  for (const { id, file } of loadedGames()) if (file !== undefined) games.delete(id);
}

/** Whether `botcade/ID` is one of Botcade's own modules, so that no user's game may have `id`. */
export function isBundledId(id: string): boolean {
  const taken = [DEFAULT_GAME.id, ...Object.keys(BUNDLED), "game", "engine"];
  return taken.includes(spelling(id));
}

/** The loaded game called `id`, or a refusal that lists the games. */
export function gameById(id: string): Game {
  const found = games.get(id) ?? loadedGames().find((game) => spelling(game.id) === spelling(id));
  if (found !== undefined) return found;
  throw new Refusal(`there is no game called ${quote(id)}; ${suggestGame(id)}`);
}

/** Returns the advice for an unknown game. `prefix` is what comes before the id in `typed`. */
export function suggestGame(typed: string, prefix = ""): string {
  const ids = [...games.keys()];
  const likely = likelyWord(typed.replace(prefix, ""), ids);
  return likely === undefined
    ? `try ${alternatives(ids)}, or give the file of your own game with --game`
    : `did you mean "${prefix}${likely}"?`;
}

/** Drops letter case and hyphens from an id, so that `Tic-tac-toe` is found. */
function spelling(id: string): string {
  return id.trim().toLowerCase().replaceAll("-", "");
}
