/** `league.json`: all that a league knows. It holds counts, so it does not grow with the games. */

import * as v from "valibot";
import { integer, parse } from "../core/schema.ts";
import type { MatchResult } from "../engine/result.ts";
import { type Conditions, conditionsSchema } from "./conditions.ts";
import { formatFile, parseFile } from "./header.ts";
import {
  botIdSchema,
  bySeat,
  count,
  finiteNumber,
  resultSchema,
  thinkingTimeSchema,
} from "./schemas.ts";

const sample = v.object({ count, mean: finiteNumber, squares: finiteNumber });
/** A path below the league's folder, with `/` between its names. */
const innerPath = (folder: string): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check(
      (path) => path.startsWith(`${folder}/`) && !/[\\/]\.\.([\\/]|$)/.test(path),
      `is not in ${folder}`,
    ),
  );

const versionSchema = v.object({
  name: v.string(),
  /** Counted from 1 for each name. */
  version: integer(1),
  /** The hash of its files. Two entries that are the same bytes share it. */
  contents: botIdSchema,
  date: v.pipe(v.string(), v.isoTimestamp()),
  /** The frozen file or folder. Null for a bot that the command line names. */
  path: v.nullable(innerPath("versions")),
  /** How many games the league had played when the version left the table. Null while it is in. */
  retiredAt: v.nullable(count),
  rating: v.nullable(v.object({ value: finiteNumber, low: finiteNumber, high: finiteNumber })),
  standing: v.object({
    ...{ games: count, faults: count, wins: count, draws: count, losses: count },
    ...{ score: sample, steps: sample, rank: sample, thinkingTime: thinkingTimeSchema },
  }),
  ends: v.record(v.string(), count),
  /** The sum of its squared errors against the ratings' predictions, and that sum's expected value. */
  scatter: v.object({ found: finiteNumber, expected: finiteNumber }),
});

export type Version = v.InferOutput<typeof versionSchema>;

/** Two versions, by their indices and the lower first, and how the first has done against the other. */
export type Meetings = [first: number, second: number, wins: number, draws: number, losses: number];

/** A game that has a replay, and a page on the site. */
export interface KeptGame {
  seed: number;
  /** By seat, an index into the versions. */
  bots: number[];
  result: MatchResult;
  replay: string;
}

export interface LeagueFile {
  conditions: Conditions;
  seats: number;
  /** The seed from which the games' seeds and the choice of rivals are drawn. */
  seed: number;
  played: number;
  /** In the order in which they were entered. */
  versions: Version[];
  meetings: Meetings[];
  games: KeptGame[];
}

export function formatLeague(league: LeagueFile): string {
  return formatFile("league", league);
}

export function parseLeague(document: unknown): LeagueFile {
  const head = parseFile(
    "league",
    v.object({
      ...{ conditions: conditionsSchema, seats: integer(1), seed: count, played: count },
      versions: v.array(versionSchema),
    }),
    document,
  );
  const bot = integer(0, head.versions.length - 1);
  const game = v.object({
    seed: count,
    bots: bySeat(bot, head.seats),
    result: resultSchema(head.seats),
    replay: innerPath("replays"),
  });
  const meetings = v.array(v.strictTuple([bot, bot, count, count, count]));
  return { ...head, ...parse(v.object({ meetings, games: v.array(game) }), document) };
}

/** What a user types for a version, such as `ann@3`. */
export function versionName({ name, version }: { name: string; version?: number }): string {
  return version === undefined ? name : `${name}@${version}`;
}
