import { join } from "node:path";
import * as v from "valibot";
import { ensure, integer, parse } from "../core/schema.ts";
import { checkSize, formatDocument } from "../formats/document.ts";
import { checkHeader, header } from "../formats/header.ts";
import { dateSchema, localTime, nameSchema, tidyName } from "../formats/names.ts";
import type { Game } from "../games/game.ts";
import { exists, withLock, writeAtomically } from "../platform/files.ts";
import { tabulate } from "../tui/text.ts";
import { aboutFile, readDocument } from "./documents.ts";

export interface Score {
  /** Which of the game's tables it stands in. */
  table: string;
  name: string;
  score: number;
  date: string;
}

const schema = v.object({
  game: v.string(),
  scores: v.array(
    v.object({ table: nameSchema, name: nameSchema, score: integer(), date: dateSchema }),
  ),
});

export function parseRanking(document: unknown): { game: string; scores: Score[] } {
  checkHeader(document, "ranking");
  return parse(schema, document);
}

function rankingPath(dataFolder: string, game: Game): string {
  return join(dataFolder, "rankings", `${game.id}.json`);
}

/** Every score ever entered for `game`, best first, and the older first among equals. */
export async function readScores(dataFolder: string, game: Game): Promise<Score[]> {
  const path = rankingPath(dataFolder, game);
  return await aboutFile(path, () => scoresIn(path, game));
}

function scoresIn(path: string, game: Game): Score[] {
  if (!exists(path)) return [];
  const ranking = parseRanking(readDocument(path));
  ensure(ranking.game === game.id, `it is not the ranking of ${game.id}`);
  return ranking.scores.sort((a, b) => b.score - a.score);
}

/** Adds `score`. A damaged ranking is refused and left as it is. */
export async function addScore(dataFolder: string, game: Game, score: Score): Promise<void> {
  const path = rankingPath(dataFolder, game);
  await aboutFile(path, () =>
    withLock(dataFolder, () => {
      const scores = [...scoresIn(path, game), score];
      const text = formatDocument({ ...header("ranking"), game: game.id, scores });
      checkSize(text);
      writeAtomically(path, text);
    }));
}

/** The place that `points` would take in `table`, from 1. */
export function placeOf(scores: readonly Score[], table: string, points: number): number {
  return 1 + scores.filter((other) => other.table === table && other.score >= points).length;
}

/** The places that are shown, for each table that has any. */
export function tablesOf(game: Game, scores: readonly Score[]): [string, Score[]][] {
  return [...Map.groupBy(scores, (score) => score.table)]
    .sort(([a], [b]) => a < b ? -1 : 1)
    .map(([table, rows]) => [table, rows.slice(0, game.ranking?.places)]);
}

/** One table as aligned lines. */
export function scoreLines(rows: readonly Score[]): string[] {
  return tabulate([
    ["", "NAME", "SCORE", "DATE"],
    ...rows.map(({ name, score, date }, index) => {
      return [`${index + 1}.`, tidyName(name), `${score}`, localTime(date).slice(0, 10)];
    }),
  ], "rlrl").map((line) => line.trimEnd());
}
