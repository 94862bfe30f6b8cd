import { faultsOf, type MatchResult } from "../engine/result.ts";
import { addThinkingTime, noThinkingTime, type ThinkingTime } from "../engine/thinking_time.ts";
import type { Version } from "../formats/league.ts";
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

/** Shows `visit` every two bots of a game, the lower index first, and the first one's points. */
export function forEachDuel(
  { bots, result: { ranks } }: Played,
  visit: (first: number, second: number, points: number) => void,
): void {
  for (let seat = 0; seat < bots.length; seat++) {
    for (let other = 0; other < bots.length; other++) {
      if (bots[seat] < bots[other]) {
        visit(bots[seat], bots[other], pointsFor(ranks[other] - ranks[seat]));
      }
    }
  }
}

/** 1 for any lead, 1/2 for none, and 0 for being behind. */
export function pointsFor(lead: number): number {
  return (1 + Math.sign(lead)) / 2;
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
  /** Its ranks, of which 0 is first. */
  readonly rank = new Sample();
  readonly thinkingTime = noThinkingTime();

  constructor(readonly bot: number) {}

  /** A standing that goes on from the counts in a league's file. */
  static restore(bot: number, { score, steps, rank, ...counts }: Version["standing"]): Standing {
    const standing = Object.assign(new Standing(bot), counts);
    Object.assign(standing.score, score);
    Object.assign(standing.steps, steps);
    Object.assign(standing.rank, rank);
    return standing;
  }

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
