/** One game's line in a results file. */

import * as v from "valibot";
import { jsonLine } from "../core/json.ts";
import { Refusal } from "../core/refusal.ts";
import { ensure, isRecord } from "../core/schema.ts";
import type { MatchResult } from "../engine/result.ts";
import type { ThinkingTime } from "../engine/thinking_time.ts";
import { faultSchema } from "./fault.ts";

export const BOT_ID = /^[0-9a-f]{16}(-\d{1,4})?$/;

/** The lists are by seat. */
export interface GameRecord {
  seed: number;
  /** The names are for people. A game is known by `ids`. */
  bots: string[];
  ids: string[];
  result: MatchResult;
  times: readonly ThinkingTime[];
  /** Its replay file, from the folder of the results file. */
  replay?: string;
}

export function formatGame(game: GameRecord): string {
  const round = (ms: number): number => Math.round(ms * 1000) / 1000;
  const times = game.times.map((time) => {
    return { ...time, totalMs: round(time.totalMs), slowestMs: round(time.slowestMs) };
  });
  return formatLine({ ...game, times });
}

/** In ASCII, so that a line which is cut anywhere leaves the file valid UTF-8. */
export function formatLine(value: unknown): string {
  return jsonLine(value, /[^ -~]/g);
}

/** Checked without a schema, which would take half of the time that a large run needs to resume. */
export function parseGameRecord(value: unknown): GameRecord {
  ensure(isRecord(value) && isRecord(value.result), "it is neither a heading nor a game");
  const { seed, bots, ids, times, replay } = value;
  const { steps, scores, winner, ranks, end, fault, faults } = value.result;
  const seats = Array.isArray(ids) ? ids.length : 0;
  const isSeat = (seat: unknown): boolean => isCount(seat) && seat < seats;
  const isBySeat = (list: unknown, isRight: (entry: unknown) => boolean): boolean =>
    Array.isArray(list) && list.length === seats && list.every(isRight);
  const isFault = (fault: unknown): boolean => v.is(faultSchema, fault) && isSeat(fault.seat);
  checkField("seed", isCount(seed));
  checkField("ids", seats > 0 && isBySeat(ids, (id) => isText(id) && BOT_ID.test(id)));
  checkField("bots", isBySeat(bots, isText));
  checkField("times", isBySeat(times, isThinkingTime));
  checkField("replay", replay === undefined || isText(replay));
  checkField("result.steps", isCount(steps));
  checkField("result.scores", isBySeat(scores, Number.isFinite));
  checkField("result.winner", winner === null || isSeat(winner));
  checkField("result.ranks", isBySeat(ranks, isSeat));
  checkField("result.end", isText(end));
  checkField("result.fault", fault === undefined || isFault(fault));
  checkField(
    "result.faults",
    faults === undefined || Array.isArray(faults) && faults.every(isFault),
  );
  return value as unknown as GameRecord;
}

function checkField(field: string, isRight: boolean): void {
  if (!isRight) throw new Refusal(`${field} is missing or wrong; mend or remove that line`);
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isThinkingTime(time: unknown): boolean {
  return isRecord(time) && isCount(time.moves) && isCount(time.missed) &&
    Number.isFinite(time.totalMs) && Number.isFinite(time.slowestMs);
}
