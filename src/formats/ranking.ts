import * as v from "valibot";
import { integer } from "../core/schema.ts";
import type { Game } from "../games/game.ts";
import { tabulate } from "../tui/text.ts";
import { dateSchema, localTime } from "./dates.ts";
import { formatFile, parseFile } from "./header.ts";
import { nameSchema, tidyName } from "./names.ts";

const scoreSchema = v.object({
  /** The name of the game's list of scores that this one is in. */
  table: nameSchema,
  name: nameSchema,
  score: integer(),
  date: dateSchema,
  /** The id of the run that scored it. Older scores have none. */
  run: v.optional(v.string()),
});
const schema = v.object({ game: v.string(), scores: v.array(scoreSchema) });

export type Score = v.InferOutput<typeof scoreSchema>;

export function parseRanking(document: unknown): { game: string; scores: Score[] } {
  return parseFile("ranking", schema, document);
}

export function formatRanking(game: Game, scores: readonly Score[]): string {
  return formatFile("ranking", { game: game.id, scores });
}

/** Adds `entry` to `scores`. A run keeps only its best score, so that it holds one place. */
export function withScore(scores: readonly Score[], entry: Score): readonly Score[] {
  const held = scores.find(({ run }) => run !== undefined && run === entry.run);
  if (held !== undefined && held.score >= entry.score) return scores;
  return [...scores.filter((other) => other !== held), entry];
}

/** The place, counted from 1, that `points` would take in the list called `table`. */
export function placeOf(scores: readonly Score[], table: string, points: number): number {
  return 1 + scores.filter((other) => other.table === table && other.score >= points).length;
}

/** Groups `scores` into their lists, sorted by name, and cuts each to the places that are shown. */
export function tablesOf(game: Game, scores: readonly Score[]): [string, Score[]][] {
  const shown = scores.map(({ run: _, ...score }) => score);
  return [...Map.groupBy(shown, (score) => score.table)]
    .sort(([a], [b]) => a < b ? -1 : 1)
    .map(([table, rows]) => [table, rows.slice(0, game.ui.ranking?.places)]);
}

/** The heading that people see over the list called `table`. */
export function headingOf(game: Game, table: string): string {
  return game.ui.ranking?.headings?.get(table) ?? table;
}

/** Formats one list of scores as aligned lines. */
export function scoreLines(rows: readonly Score[]): string[] {
  return tabulate([
    ["", "NAME", "SCORE", "DATE"],
    ...rows.map(({ name, score, date }, index) => {
      return [`${index + 1}.`, tidyName(name), `${score}`, localTime(date).slice(0, 10)];
    }),
  ], "rlrl").map((line) => line.trimEnd());
}
