import { faultsOf } from "../engine/result.ts";
import { addThinkingTime, noThinkingTime } from "../engine/thinking_time.ts";
import type { Version } from "../formats/league.ts";
import { Sample } from "./sample.ts";
import type { Played } from "./schedule.ts";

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
