import { reasonOf, UsageError } from "../../core/refusal.ts";
import { GAMES } from "../../games/mod.ts";
import { dataFolder } from "../../platform/paths.ts";
import { readScores, scoreLines, tablesOf } from "../../store/rankings.ts";
import { namedGame } from "../game_options.ts";
import { Output } from "../reports/output.ts";

interface RankingFlags {
  saves?: string;
  json?: boolean;
  ascii?: boolean;
}

export async function ranking(gameId: string | undefined, flags: RankingFlags): Promise<number> {
  const output = new Output(flags.ascii);
  const ranked = GAMES.filter((game) => game.ranking !== undefined);
  const games = gameId === undefined ? ranked : [namedGame(gameId)];
  if (!ranked.includes(games[0])) {
    throw new UsageError(
      `${gameId} keeps no ranking; ${ranked.map(({ id }) => id).join(" and ")} do`,
    );
  }
  let status = 0;
  for (const game of games) {
    try {
      const tables = tablesOf(game, await readScores(dataFolder(flags.saves), game));
      if (tables.length === 0 && !flags.json) output.print(`${game.title}: no scores yet`, "");
      for (const [table, rows] of tables) {
        if (flags.json) {
          rows.forEach((row, index) =>
            output.printJson({ game: game.id, place: index + 1, ...row })
          );
        } else {
          const lines = scoreLines(rows);
          output.print(`${game.title}: ${table}`, ...lines, "");
        }
      }
    } catch (error) {
      output.warn(`botcade: ${reasonOf(error)}`);
      status = 1;
    }
  }
  return status;
}
