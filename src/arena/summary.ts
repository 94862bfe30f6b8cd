/** A contest as plain data, from which its site is made. */

import type { Settings } from "../core/settings.ts";
import type { MatchResult } from "../engine/result.ts";
import type { ThinkingTime } from "../engine/thinking_time.ts";
import type { Estimate } from "./elo.ts";

export interface ContestSummary {
  /** The game's id. */
  game: string;
  /** The game's options, as a user would type them. */
  settings: Settings;
  /** The seed of the first round. */
  seed: number;
  /** How many play each game. With one, a rating is a mean score; with more, it is Elo. */
  seats: number;
  /** How many games the whole contest has. With fewer in `games`, the table is partial. */
  planned: number;
  /** The entrants, best first. Everything else names an entrant by its index here. */
  entrants: EntrantSummary[];
  /**
   * `crossTable[a][b]` is how `a` did against `b`; null if they never met. With three or more seats
   * the higher rank wins, and in games played alone the better result on the same seed.
   */
  crossTable: (HeadToHead | null)[][];
  /** The sentences that are printed under the table. */
  verdict: string[];
  /** The entries that could not play. In a league, an older version of one may be an entrant. */
  refused: { name: string; reason: string }[];
  /**
   * Every game that was played, in the order of the schedule. There may be 100,000 or more. A
   * league lists only the games that it still keeps, oldest first.
   */
  games: GameSummary[];
  /** Set for a league, whose pages update by themselves. */
  league?: LeagueSummary;
}

interface LeagueSummary {
  /** An ISO date and time. */
  updatedAt: string;
  /** By entrant, its versions, oldest first. */
  versions: VersionSummary[][];
}

export interface VersionSummary {
  /** Counted from 1. */
  version: number;
  /** When the version was entered, as an ISO date and time. */
  date: string;
  rating: Estimate | null;
  games: number;
}

export interface HeadToHead {
  wins: number;
  draws: number;
  losses: number;
}

/** One entrant's figures. Wins, draws and losses mean nothing in games played alone. */
export interface EntrantSummary extends HeadToHead {
  /** The name in the table. It may be any text, so it is not fit for a file's name. */
  name: string;
  /** The id of its contents, which tells two entrants of one name apart. */
  id: string;
  /**
   * The rating with its 95% interval. It is null until the entrant has played enough to have one.
   */
  rating: Estimate | null;
  games: number;
  /** In how many games it faulted. Each fault is in its game's result. */
  faults: number;
  meanScore: number;
  meanSteps: number;
  thinkingTime: ThinkingTime;
  /** How many of its games ended in each way for it, as `ownEnd` words them. */
  ends: Record<string, number>;
  /** A few indices into the contest's `games`, the worst first. */
  worstGames: number[];
}

export interface GameSummary {
  seed: number;
  /** By seat, the entrant. */
  seats: number[];
  /** By seat, the id of the contents that played. The address of the game's page depends on it. */
  ids: string[];
  /** In a league: by seat, the version that played. */
  versions?: number[];
  result: MatchResult;
  /** The absolute path of its replay file, or null if it was not recorded. */
  replay: string | null;
}
