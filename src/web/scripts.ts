/** Bundles the scripts that run in the reader's browser. */

import { gameUrl, sourceUrl } from "../bots/api.ts";
import type { Game } from "../games/game.ts";
import { bundleSource } from "../platform/bundler.ts";

/** A cache of bundles by their source, since a league writes its site again and again. */
const bundles = new Map<string, string>();

/** The script that plays `game`. Each game has its own, which keeps a page small. */
export function playerScript(game: Game): Promise<string> {
  return bundle(`
    import game from ${JSON.stringify(gameUrl(game))};
    import { startPlayer } from ${JSON.stringify(sourceUrl("web", "player", "main.ts"))};
    startPlayer(game);`);
}

/** The script that reloads a league's page when it has changed. */
export function updaterScript(): Promise<string> {
  return bundle(`import ${JSON.stringify(sourceUrl("web", "updater.ts"))};`);
}

async function bundle(source: string): Promise<string> {
  if (!bundles.has(source)) bundles.set(source, await bundleSource(source, { minify: true }));
  return bundles.get(source)!;
}
