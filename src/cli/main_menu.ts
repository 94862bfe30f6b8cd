import { runMainMenu } from "../app/menus/main_menu.ts";
import { openArcade } from "../app/mod.ts";
import { DEFAULT_GAME } from "../games/mod.ts";
import { dataFolder } from "../platform/paths.ts";
import { commandContext } from "./context.ts";
import { loadGamesIn } from "./load_games.ts";
import { STATUS } from "./status.ts";

/** Runs `play` with no arguments. */
export async function openMainMenu(): Promise<number> {
  await loadGamesIn(dataFolder());
  await openArcade(commandContext({}).options, (arcade) => runMainMenu(arcade, DEFAULT_GAME));
  return STATUS.done;
}
