import { loadFaultOf } from "../engine/result.ts";
import type { Plan, StoredGame } from "../formats/results.ts";
import { KnownGames } from "./known_games.ts";
import type { MergedPlan } from "./merge_plans.ts";
import { scheduleOf, type Seating, seatingsOf, type Shard, ShardGames } from "./rounds.ts";
import type { Played, Schedule } from "./schedule.ts";
import { type RatingTable, tableOf } from "./table.ts";
import { Tally } from "./tally.ts";

/** A contest's games: which are known, which are left to play, and their counts so far. */
export class Contest {
  readonly schedule: Schedule;
  readonly tally: Tally;
  /**
   * The games that have been counted. It is null unless they were asked for, since they can be
   * many.
   */
  readonly games: Omit<Played, "thinkingTimes" | "group">[] | null;
  readonly #seatings: Seating[];
  readonly #known: KnownGames;
  readonly #shard: ShardGames | undefined;

  constructor(
    readonly plan: Plan,
    records: readonly StoredGame[],
    { shard, keepsGames }: { shard?: Shard; keepsGames: boolean },
  ) {
    this.#seatings = seatingsOf(plan);
    this.#known = new KnownGames(plan, records);
    this.#shard = shard && new ShardGames(plan, this.#seatings, shard);
    this.schedule = scheduleOf(plan, this.#seatings);
    this.tally = new Tally(plan);
    this.games = keepsGames ? [] : null;
  }

  /** The contest that results files add up to, with all their games counted. */
  static merged(
    { plan, hasSeed }: MergedPlan,
    records: readonly StoredGame[],
    keepsGames: boolean,
  ): Contest {
    const contest = new Contest(plan, records, { keepsGames });
    for (const seed of contest.#known.seeds.filter(hasSeed)) {
      for (const { bots, group } of contest.#seatings) {
        if (contest.count(contest.#known.find({ seed, bots, group })) === "stop") return contest;
      }
    }
    return contest;
  }

  /** The ratings, from the games that have been counted so far. */
  table(): RatingTable {
    return tableOf(this.tally, this.schedule.gameCount);
  }

  /** How many games this run has to play. */
  get wantedCount(): number {
    const { gameCount } = this.schedule;
    let count = this.#shard?.count ?? gameCount;
    for (const seed of this.#known.seeds) {
      const start = (seed - this.plan.seed) * this.#seatings.length;
      if (start < 0 || start >= gameCount) continue;
      for (let index = start; index < start + this.#seatings.length; index++) {
        if (this.#isInShard(index) && this.#isKnown(index)) count--;
      }
    }
    return count;
  }

  isWanted(index: number): boolean {
    return this.#isInShard(index) && !this.#isKnown(index);
  }

  /** Returns the game at `index` if a results file has it. */
  known(index: number): Played | undefined {
    return this.#known.find(this.schedule.gameAt(index));
  }

  /**
   * Counts the next game of the schedule. Undefined stands for one that is missing, and a `load`
   * fault for one whose bot could not be started.
   */
  count(played: Played | undefined): "stop" | undefined {
    if (played === undefined) return undefined;
    const fault = loadFaultOf(played.result);
    if (fault !== undefined) {
      return void this.tally.addUnplayed(played.bots[fault.seat], fault.message);
    }
    this.tally.add(played);
    const { seed, bots, result, replay } = played;
    this.games?.push({ seed, bots, result, replay });
    return this.tally.isDecided ? "stop" : undefined;
  }

  #isKnown(index: number): boolean {
    return this.#known.has(this.schedule.gameAt(index));
  }

  #isInShard(index: number): boolean {
    return this.#shard?.has(index) ?? true;
  }
}
