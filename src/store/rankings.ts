import { join } from "node:path";
import { withContext } from "../core/refusal.ts";
import { ensure } from "../core/schema.ts";
import { formatRanking, parseRanking, type Score, withScore } from "../formats/ranking.ts";
import type { Game } from "../games/game.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { exists } from "../platform/files.ts";
import { displayPath } from "../platform/paths.ts";
import { changeFile, readDocument } from "./documents.ts";

function rankingPath(dataFolder: string, game: Game): string {
  return join(dataFolder, "rankings", `${game.id}.json`);
}

/** Reads all the scores of `game`, best first. Of equal scores, the older comes first. */
export function readScores(dataFolder: string, game: Game): Score[] {
  const path = rankingPath(dataFolder, game);
  return withContext(displayPath(path), () => scoresIn(path, game));
}

function scoresIn(path: string, game: Game): Score[] {
  if (!exists(path)) return [];
  const ranking = parseRanking(readDocument(path));
  ensure(ranking.game === game.id, `it is not the ranking of ${game.id}`);
  return ranking.scores.sort((a, b) => b.score - a.score);
}

/** Adds `score`, unless its run has done better before. */
export function addScore(dataFolder: string, game: Game, score: Score): Promise<void> {
  return changeScores(dataFolder, game, (scores) => withScore(scores, score));
}

/** Updates the ranking under the folder's lock. A damaged file is refused and left as it is. */
export async function changeScores(
  dataFolder: string,
  game: Game,
  change: (scores: readonly Score[]) => readonly Score[],
): Promise<void> {
  const path = rankingPath(dataFolder, game);
  await changeFile(dataFolder, path, () => {
    writeAtomically(path, formatRanking(game, change(scoresIn(path, game))));
  });
}
