import { gameUrl, sourceUrl } from "../bots/api.ts";
import type { Game } from "../games/game.ts";
import { bundleSource } from "../platform/bundler.ts";

/** The script that plays `game` in a browser. Each game has its own, which keeps a page small. */
export function playerScript(game: Game): Promise<string> {
  const source = `
    import game from ${JSON.stringify(gameUrl(game))};
    import { startPlayer } from ${JSON.stringify(sourceUrl("web", "player", "main.ts"))};
    startPlayer(game);`;
  return bundleSource(source, { minify: true });
}
