import { faultsOf, type MatchResult } from "../engine/result.ts";
import { addThinkingTime, noThinkingTime, type ThinkingTime } from "../engine/thinking_time.ts";
import { Sample } from "./sample.ts";

/** One game to be played: its seed, and by seat the index of the bot. */
export interface Fixture {
  seed: number;
  bots: readonly number[];
  /** The games of one group on one seed are counted together, as one sample. */
  group: number;
}

export interface Played extends Fixture {
  result: MatchResult;
  thinkingTimes: readonly ThinkingTime[];
  /** The path of its replay, if one was written. */
  replay?: string;
}

/** The games of a run, in the order in which they are reported. */
export interface Schedule {
  gameCount: number;
  fixtureAt(index: number): Fixture;
  /** How many games in a row have one seed. Default: 1. */
  roundSize?: number;
}

/** One bot's line of the table. */
export class Standing {
  games = 0;
  faults = 0;
  wins = 0;
  draws = 0;
  losses = 0;
  readonly score = new Sample();
  readonly steps = new Sample();
  /** 0 is first. */
  readonly rank = new Sample();
  readonly thinkingTime = noThinkingTime();

  constructor(readonly bot: number) {}

  add({ result, thinkingTimes }: Played, seat: number): void {
    this.games++;
    if (faultsOf(result).some((fault) => fault.seat === seat)) this.faults++;
    this[result.winner === seat ? "wins" : result.ranks[seat] === 0 ? "draws" : "losses"]++;
    this.score.add(result.scores[seat]);
    this.steps.add(result.steps);
    this.rank.add(result.ranks[seat]);
    addThinkingTime(this.thinkingTime, thinkingTimes[seat]);
  }
}
