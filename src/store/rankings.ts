import { join } from "node:path";
import { ensure } from "../core/schema.ts";
import type { Settings } from "../core/settings.ts";
import { formatRanking, parseRanking, type Score, withScore } from "../formats/ranking.ts";
import type { Game } from "../games/game.ts";
import { orElse } from "../platform/files.ts";
import { type DataFile, dataFile } from "./documents.ts";

function fileOf(dataFolder: string, game: Game): DataFile<readonly Score[]> {
  return dataFile<readonly Score[]>(dataFolder, join("rankings", `${game.id}.json`), {
    empty: [],
    parse(document): Score[] {
      const ranking = parseRanking(document);
      ensure(ranking.game === game.id, `it is not the ranking of ${game.id}`);
      return ranking.scores.sort((a, b) => b.score - a.score);
    },
    format: (scores) => formatRanking(game, scores),
  });
}

/** Reads all the scores of `game`, best first. Of equal scores, the older comes first. */
export function readScores(dataFolder: string, game: Game): readonly Score[] {
  return fileOf(dataFolder, game).read();
}

/** The best score with `settings`, or 0. Null if they are not ranked or the file cannot be read. */
export function bestScore(dataFolder: string, game: Game, settings: Settings): number | null {
  const table = game.ui.ranking?.table(settings) ?? null;
  const scores = table === null ? null : orElse(() => readScores(dataFolder, game), null);
  return scores && (scores.find((other) => other.table === table)?.score ?? 0);
}

/** Adds `score`, unless its run has done better before. */
export function addScore(dataFolder: string, game: Game, score: Score): Promise<void> {
  return changeScores(dataFolder, game, (scores) => withScore(scores, score));
}

export async function changeScores(
  dataFolder: string,
  game: Game,
  change: (scores: readonly Score[]) => readonly Score[],
): Promise<void> {
  await fileOf(dataFolder, game).change(change);
}
