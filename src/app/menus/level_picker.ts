import { join } from "node:path";
import { reasonOf } from "../../core/refusal.ts";
import type { Settings } from "../../core/settings.ts";
import { isFileOption } from "../../engine/file_option.ts";
import type { Game } from "../../games/game.ts";
import type { Preferences } from "../../games/ui.ts";
import { displayPath } from "../../platform/paths.ts";
import { listOptionFiles, readSetting } from "../../store/option_files.ts";
import { readScores } from "../../store/rankings.ts";
import type { Arcade } from "../shell/arcade.ts";
import { showPage } from "../shell/dialogs.ts";

/** Shows the game's own page for `option`, if it has one, with the user's files and scores. */
export async function pickLevel(
  arcade: Arcade,
  game: Game,
  option: string,
  preferences: Preferences,
): Promise<void> {
  const { dataFolder } = arcade;
  const [createPage, schema] = [game.ui.pickers?.[option], game.options.schemas[option]];
  if (createPage === undefined || !isFileOption(schema)) return;
  const folder = join(dataFolder, schema.file.folder);
  const bests = bestOfEachList(arcade, game);
  const page = createPage(preferences, {
    folder: arcade.guest === null ? displayPath(folder) : "a Botcade on your own machine",
    names: listOptionFiles(game, option, dataFolder),
    read: (name: string) => readSetting(game, option, name, dataFolder, folder),
    best: (settings: Settings) => bests.get(game.ui.ranking?.table(settings) ?? "") ?? null,
  });
  await showPage(arcade.stage, page);
}

/** The best score of each list. A damaged ranking gives a warning, and the page still opens. */
function bestOfEachList(arcade: Arcade, game: Game): Map<string, number> {
  try {
    const worstFirst = readScores(arcade.sharedFolder, game).toReversed();
    return new Map(worstFirst.map(({ table, score }) => [table, score]));
  } catch (error) {
    arcade.warnings.push(`The best scores could not be shown: ${reasonOf(error)}`);
    return new Map();
  }
}
