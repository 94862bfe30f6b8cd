/** What the arcade and a `--trusted` sandbox say to each other. */

import type { Settings } from "../../core/settings.ts";
import type { Params } from "../../engine/bot.ts";
import type { LogLine } from "../../engine/log.ts";
import type { MoveMarks } from "../../engine/mark_book.ts";
import type { MatchResult } from "../../engine/result.ts";
import type { ThinkingTime } from "../../engine/thinking_time.ts";
import type { PackedTrack } from "../../engine/track.ts";
import type { Script } from "../sandbox/protocol.ts";
import type { TimeLimits } from "../time_budget.ts";

/** One seating, to be played on several seeds. */
export interface Batch {
  settings: Settings;
  limits: TimeLimits;
  /** The bot in each seat. */
  bots: { script: Script; params: Params }[];
  games: { seed: number; keepsReplay: boolean }[];
}

/** Sent as each game of a batch ends. */
export interface GameReport {
  result: MatchResult;
  thinkingTimes: readonly ThinkingTime[];
  /** The first lines that were printed. */
  log: LogLine[];
  /** The replay, for a game that was to keep it or that has a fault. */
  replay?: {
    state: unknown;
    tracks: PackedTrack[];
    log: readonly LogLine[];
    marks: readonly MoveMarks[];
  };
}
