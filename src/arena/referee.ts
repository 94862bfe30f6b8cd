import type { Settings } from "../core/settings.ts";
import type { LogLine } from "../engine/log.ts";
import type { MatchResult } from "../engine/result.ts";
import type { Recording, SeatConfig } from "../engine/start_match.ts";
import type { ThinkingTime } from "../engine/thinking_time.ts";
import type { Game } from "../games/game.ts";
import type { BotPool } from "./bot_pool.ts";
import type { ScheduledGame } from "./schedule.ts";

/** The game, the options and the bots of a run without a screen. */
export interface Run {
  game: Game;
  settings: Settings;
  pool: BotPool;
  jobs: number;
}

/** One game that is about to be played. */
export interface GameOrder extends Pick<ScheduledGame, "seed" | "bots"> {
  seats: readonly SeatConfig[];
  keepsReplay: boolean;
  onLog(line: LogLine): void;
}

export interface FinishedGame {
  result: MatchResult;
  thinkingTimes: readonly ThinkingTime[];
  /**
   * Returns the game's recording. It is available if the game was to keep its replay, or has a
   * fault.
   */
  recording(): Recording<Game>;
}

/** Plays games one after another, in processes of its own. */
export interface Referee extends Disposable {
  play(orders: readonly GameOrder[]): AsyncIterable<FinishedGame>;
}
