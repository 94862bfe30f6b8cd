/** Loads the games that a command needs, before it runs. */

import type { CommandUnknownOpts } from "@commander-js/extra-typings";
import { asUsageError } from "../core/refusal.ts";
import type { Game } from "../games/game.ts";
import { gameById, listedGames, listGame, loadGames } from "../games/mod.ts";
import { dataFolder, userPath } from "../platform/paths.ts";
import { configSections } from "../store/config.ts";
import { hasSaves } from "../store/saves.ts";
import { isGameFile, listAddedGames, loadUserGame } from "../store/user_games.ts";
import { Output } from "./reports/output.ts";

/** Loads all games, unless the command is `play`, and turns `--game` into its game. */
export async function loadGamesFor(command: CommandUnknownOpts): Promise<void> {
  const { saves, game } = command.opts() as { saves?: string; game?: string };
  await loadGamesIn(dataFolder(saves));
  if (command.name() !== "play") await loadGames();
  if (game !== undefined) command.setOptionValue("game", await namedGame(game));
}

/** The game that the user has named by its id or by its file. A file's game is listed for this run. */
export async function namedGame(typed: string): Promise<Game> {
  if (isGameFile(typed)) return listGame(await loadUserGame(userPath(typed)));
  await loadGames();
  return asUsageError(() => gameById(typed));
}

/**
 * Loads the games that the first screen needs: those that were added to the data folder, and those
 * that have saves there to continue, or settings to check.
 */
export async function loadGamesIn(folder: string): Promise<void> {
  const problems = await listAddedGames(folder);
  new Output().warn(
    ...[...problems].map(([id, reason]) => `The added game ${id} is left out: ${reason}`),
  );
  const ids = listedGames().map(({ id }) => id);
  const configured = configSections(folder, ids);
  await loadGames(ids.filter((id) => configured.includes(id) || hasSaves(folder, id)));
}
