/** The addresses of the modules that run in a sandbox or on a page. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Game } from "../games/game.ts";
import { loadedGames } from "../games/mod.ts";
import { PROGRAM_FOLDER } from "../platform/paths.ts";

export const SOURCE_FOLDER: string = join(PROGRAM_FOLDER, "src");

/** By specifier, such as `botcade/snake`, the URL of a module. */
export type Imports = Readonly<Record<string, string>>;

export function sourceUrl(...path: string[]): string {
  return pathToFileURL(join(SOURCE_FOLDER, ...path)).href;
}

/** The URL of a module whose text is `source`. */
export function inlineUrl(source: string, language = "javascript"): string {
  return `data:text/${language},${encodeURIComponent(source)}`;
}

/** The module whose default export is the game, or the file at `path` from there. */
export function gameUrl({ id, file }: Game, path = ""): string {
  const url = file === undefined ? sourceUrl("games", id, "mod.ts") : pathToFileURL(file.path);
  return new URL(path, url).href;
}

/** What a bot may import: each `botcade/ID`, and `botcade/game` for a game's own file. */
export function botImports(): Imports {
  return Object.fromEntries([
    ["botcade/game", sourceUrl("games", "api.ts")],
    ...loadedGames().map((game) => [`botcade/${game.id}`, helpersUrl(game)]),
  ]);
}

/** A bundled game has helpers of its own. A user's game gets those that any game can have. */
function helpersUrl(game: Game): string {
  if (game.file === undefined) return gameUrl(game, "bot/mod.ts");
  const names = game.file.hasOpenState ? "mark, tryMove, tryMoves" : "mark";
  return inlineUrl(`
    import game from ${JSON.stringify(gameUrl(game))};
    import { botExports } from ${JSON.stringify(sourceUrl("bots", "generic", "positions.ts"))};
    export const { ${names} } = botExports(game);`);
}
