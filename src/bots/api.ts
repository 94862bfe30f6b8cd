/** Where each game keeps the modules that run in a sandbox. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Game } from "../games/game.ts";
import { GAMES } from "../games/mod.ts";
import { PROGRAM_FOLDER } from "../platform/paths.ts";

export const SOURCE_FOLDER: string = join(PROGRAM_FOLDER, "src");

/** By specifier, such as `botcade/snake`, the URL of a module. */
export type Imports = Readonly<Record<string, string>>;

export function sourceUrl(...path: string[]): string {
  return pathToFileURL(join(SOURCE_FOLDER, ...path)).href;
}

/** `mod` is `botcade/GAME`. */
export function botModuleUrl({ id }: Game, name: "mod" | "mirror"): string {
  return sourceUrl("games", id, "bot", `${name}.ts`);
}

/** What each `botcade/GAME` stands for. */
export function botImports(): Imports {
  return Object.fromEntries(GAMES.map((game) => [`botcade/${game.id}`, botModuleUrl(game, "mod")]));
}
