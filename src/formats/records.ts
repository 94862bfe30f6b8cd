/** The records file: wins and losses in duels, daily scores, and which saved runs have ended. */

import * as v from "valibot";
import { integer } from "../core/schema.ts";
import { addDays, dateSchema, daySchema } from "./dates.ts";
import { formatFile, parseFile } from "./header.ts";
import { nameSchema } from "./names.ts";

const duelRecordSchema = v.object({
  game: v.string(),
  /** Of two people, the name that sorts first. Null against a bot, whoever has played it. */
  player: v.nullable(nameSchema),
  /** A bot's label, or the other person's name. */
  opponent: v.string(),
  wins: integer(),
  losses: integer(),
  draws: integer(),
});

const dailySchema = v.object({
  game: v.string(),
  day: daySchema,
  best: integer(),
  tries: integer(1),
});

const schema = v.object({
  rivalries: v.array(duelRecordSchema),
  dailies: v.array(dailySchema),
  /** The latest saved runs that were played to their end, so that CONTINUE can skip their saves. */
  endedRuns: v.array(v.object({ run: v.string(), date: dateSchema })),
});

export type DuelRecord = v.InferOutput<typeof duelRecordSchema>;
type DailyScore = v.InferOutput<typeof dailySchema>;
export type Records = v.InferOutput<typeof schema>;

export const NO_RECORDS: Records = { rivalries: [], dailies: [], endedRuns: [] };
const ENDED_RUNS_KEPT = 100;

export function parseRecords(document: unknown): Records {
  return parseFile("records", schema, document);
}

export function formatRecords(records: Records): string {
  return formatFile("records", records);
}

/** Adds the counts of `result` to the record of the same game and players. */
export function withResult(records: Records, result: DuelRecord): Records {
  const held = records.rivalries.find(({ game, player, opponent }) =>
    game === result.game && player === result.player && opponent === result.opponent
  );
  const sum = held === undefined ? result : {
    ...held,
    wins: held.wins + result.wins,
    losses: held.losses + result.losses,
    draws: held.draws + result.draws,
  };
  return { ...records, rivalries: [...records.rivalries.filter((other) => other !== held), sum] };
}

export function withDailyTry(records: Records, game: string, day: string, score: number): Records {
  const held = dailyScore(records, game, day);
  const entry = {
    game,
    day,
    best: Math.max(score, held?.best ?? 0),
    tries: (held?.tries ?? 0) + 1,
  };
  return { ...records, dailies: [...records.dailies.filter((other) => other !== held), entry] };
}

export function withEndedRun(records: Records, run: string, date: string): Records {
  const others = records.endedRuns.filter((other) => other.run !== run);
  return { ...records, endedRuns: [...others, { run, date }].slice(-ENDED_RUNS_KEPT) };
}

export function againstBot(records: Records, game: string, label: string): DuelRecord | undefined {
  return records.rivalries
    .find((each) => each.game === game && each.player === null && each.opponent === label);
}

export function dailyScore(records: Records, game: string, day: string): DailyScore | undefined {
  return records.dailies.find((each) => each.game === game && each.day === day);
}

/** Counts the days in a row with a daily run. A streak is not broken until `today` is over. */
export function streakOn(records: Records, game: string, today: string): number {
  const played = new Set(
    records.dailies.filter((each) => each.game === game).map(({ day }) => day),
  );
  const last = played.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (played.has(addDays(last, -streak))) streak++;
  return streak;
}
