import type { Command } from "@commander-js/extra-typings";
import { reasonOf, UsageError } from "../../core/refusal.ts";
import { headingOf, scoreLines, tablesOf } from "../../formats/ranking.ts";
import { loadedGames } from "../../games/mod.ts";
import { readScores } from "../../store/rankings.ts";
import { commandContext, type CommandFlags } from "../context.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import { namedGame } from "../load_games.ts";
import { type Finish, STATUS } from "../status.ts";

export function addRanking(parent: Command, finish: Finish): void {
  parent.command("ranking").description("print the rankings")
    .argument("[GAME]", "only this game's")
    .addOption(FLAGS.json).addOption(FLAGS.gameFile).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", examples("ranking snake"))
    .action(async (game, flags) => finish(await ranking(game, flags)));
}

async function ranking(gameId: string | undefined, flags: CommandFlags): Promise<number> {
  const named = gameId === undefined ? undefined : await namedGame(gameId);
  const { options, output } = commandContext(flags);
  const ranked = loadedGames().filter((game) => game.ui.ranking !== null);
  const games = named === undefined ? ranked : [named];
  if (!ranked.includes(games[0])) {
    throw new UsageError(
      `${gameId} keeps no ranking; ${ranked.map(({ id }) => id).join(" and ")} do`,
    );
  }
  let status: number = STATUS.done;
  for (const game of games) {
    try {
      const tables = tablesOf(game, readScores(options.dataFolder, game));
      if (tables.length === 0) output.print(`${game.ui.title}: no scores yet`, "");
      for (const [table, rows] of tables) {
        rows.forEach((row, index) => output.printJson({ game: game.id, place: index + 1, ...row }));
        output.print(`${game.ui.title}: ${headingOf(game, table)}`, ...scoreLines(rows), "");
      }
    } catch (error) {
      output.warn(`botcade: ${reasonOf(error)}`);
      status = STATUS.failed;
    }
  }
  return status;
}
