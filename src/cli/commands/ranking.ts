import type { Command } from "@commander-js/extra-typings";
import { reasonOf, UsageError } from "../../core/refusal.ts";
import { headingOf, scoreLines, tablesOf } from "../../formats/ranking.ts";
import { loadedGames } from "../../games/mod.ts";
import { dataFolder } from "../../platform/paths.ts";
import { readScores } from "../../store/rankings.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import { namedGame } from "../load_games.ts";
import { Output } from "../reports/output.ts";
import type { Finish } from "../status.ts";

interface RankingFlags {
  saves?: string;
  json?: boolean;
  ascii?: boolean;
}

export function addRanking(parent: Command, finish: Finish): void {
  parent.command("ranking").description("print the rankings")
    .argument("[GAME]", "only this game's")
    .addOption(FLAGS.json).addOption(FLAGS.gameFile).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", examples("ranking snake"))
    .action(async (game, flags) => finish(await ranking(game, flags)));
}

async function ranking(gameId: string | undefined, flags: RankingFlags): Promise<number> {
  const named = gameId === undefined ? undefined : await namedGame(gameId);
  const output = new Output(flags.ascii);
  const ranked = loadedGames().filter((game) => game.ui.ranking !== null);
  const games = named === undefined ? ranked : [named];
  if (!ranked.includes(games[0])) {
    throw new UsageError(
      `${gameId} keeps no ranking; ${ranked.map(({ id }) => id).join(" and ")} do`,
    );
  }
  let status = 0;
  for (const game of games) {
    try {
      const tables = tablesOf(game, readScores(dataFolder(flags.saves), game));
      if (tables.length === 0 && !flags.json) output.print(`${game.ui.title}: no scores yet`, "");
      for (const [table, rows] of tables) {
        if (flags.json) {
          rows.forEach((row, index) =>
            output.printJson({ game: game.id, place: index + 1, ...row })
          );
        } else {
          const lines = scoreLines(rows);
          output.print(`${game.ui.title}: ${headingOf(game, table)}`, ...lines, "");
        }
      }
    } catch (error) {
      output.warn(`botcade: ${reasonOf(error)}`);
      status = 1;
    }
  }
  return status;
}
