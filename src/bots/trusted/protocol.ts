/** What the arcade and a `--trusted` process say to each other: one line of JSON a message. */

import type { Settings } from "../../core/settings.ts";
import type { Params } from "../../engine/bot.ts";
import type { LogLine } from "../../engine/log_book.ts";
import type { MoveMarks } from "../../engine/mark_book.ts";
import type { MatchResult } from "../../engine/result.ts";
import type { ThinkingTime } from "../../engine/thinking_time.ts";
import type { PackedTrack } from "../../engine/track.ts";
import type { TimeLimits } from "../time_budget.ts";

/**
 * The process notes each call to a bot as one of these, in the outbox's ring of moves. The watchdog
 * sends them on, so the arcade knows which limit applies to a call that does not return.
 */
export const CALLS = { move: 0, other: 1 } as const;

/** By URL. The process gets them as its argument, and says `done` once it has loaded them. */
export interface GameModules {
  rules: string;
  /** The modules of the game's mirror and of its feed, if it has them. */
  mirror: { mirror: string; feed: string } | null;
}

/** One seating, to be played on several seeds. */
export interface Batch {
  settings: Settings;
  limits: TimeLimits;
  /** By seat. */
  bots: { module: string; params: Params }[];
  games: { seed: number; keepsReplay: boolean }[];
}

/** Sent as each game of a batch ends. */
export interface GameReport {
  type: "game";
  result: MatchResult;
  thinkingTimes: readonly ThinkingTime[];
  /** The first lines that were printed. */
  log: LogLine[];
  /** For a game that was to keep its replay, or that has a fault. */
  replay?: {
    state: unknown;
    tracks: PackedTrack[];
    log: readonly LogLine[];
    marks: readonly MoveMarks[];
  };
}
