/** The script that plays a game in a browser. Each game has its own, which keeps a page small. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Game } from "../games/game.ts";
import { isFile, readText } from "../platform/files.ts";
import { PROGRAM_FOLDER } from "../platform/paths.ts";
import { bundleSource } from "../platform/bundler.ts";

/** An installed program has the script ready. A checkout bundles it from its sources. */
export async function playerScript(game: Game): Promise<string> {
  const installed = installedPlayer(PROGRAM_FOLDER, game);
  return isFile(installed) ? readText(installed, 1) : await bundlePlayer(game);
}

export function installedPlayer(programFolder: string, game: Game): string {
  return join(programFolder, "lib", "players", `${game.id}.js`);
}

export function bundlePlayer({ id }: Game): Promise<string> {
  const url = (path: string): string =>
    JSON.stringify(pathToFileURL(join(PROGRAM_FOLDER, "src", path)));
  const source = `
    import game from ${url(`games/${id}/mod.ts`)};
    import { startPlayer } from ${url("web/player/main.ts")};
    startPlayer(game);`;
  return bundleSource(source, { minify: true });
}
