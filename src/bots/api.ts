/** Where each game keeps the modules that run in a bot's process. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Game } from "../games/game.ts";
import { GAMES } from "../games/mod.ts";
import { PROGRAM_FOLDER } from "../platform/paths.ts";

export const SOURCE_FOLDER: string = join(PROGRAM_FOLDER, "src");

/** A file of the program that runs in a bot's process. */
export function childModuleUrl(file: string): string {
  return pathToFileURL(join(SOURCE_FOLDER, "bots", "sandbox", "child", file)).href;
}

/** `mod` is `botcade/GAME`. */
export function botModuleUrl({ id }: Game, name: "mod" | "mirror"): string {
  return pathToFileURL(join(SOURCE_FOLDER, "games", id, "bot", `${name}.ts`)).href;
}

/** What each `botcade/GAME` stands for. */
export function botImports(): Record<string, string> {
  return Object.fromEntries(GAMES.map((game) => [`botcade/${game.id}`, botModuleUrl(game, "mod")]));
}
