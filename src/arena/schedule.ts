/** The games of a run: who is to play each, and what came of it. */

import type { MatchResult } from "../engine/result.ts";
import type { ThinkingTime } from "../engine/thinking_time.ts";

/** One game to be played: its seed, and by seat the index of the bot. */
export interface ScheduledGame {
  seed: number;
  bots: readonly number[];
  /** The games of one group on one seed are counted together, as one sample. */
  group: number;
}

export interface Played extends ScheduledGame {
  result: MatchResult;
  thinkingTimes: readonly ThinkingTime[];
  /** The path of its replay, if one was written. */
  replay?: string;
}

/** The games of a run, in the order in which they are reported. */
export interface Schedule {
  gameCount: number;
  gameAt(index: number): ScheduledGame;
  /** How many games in a row have one seed. Default: 1. */
  roundSize?: number;
}
