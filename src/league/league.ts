/** A league's versions and their counts. It touches no file, so it can be simulated. */

import { forEachDuel } from "../arena/duels.ts";
import { scoreOf } from "../arena/elo.ts";
import { ownEnd } from "../arena/own_end.ts";
import type { Played } from "../arena/schedule.ts";
import { Standing } from "../arena/standing.ts";
import type { HeadToHead } from "../arena/summary.ts";
import type { Conditions } from "../formats/conditions.ts";
import type { LeagueFile, Meetings, Version } from "../formats/league.ts";

/** A game counts towards `scatter` only once its bots' intervals are narrower than this. */
const KNOWN_INTERVAL_ELO = 200;

/** A version in a running league. `standing.bot` is its index among the league's versions. */
export interface Member extends Version {
  standing: Standing;
}

export class League {
  readonly conditions: Conditions;
  readonly seats: number;
  readonly seed: number;
  readonly versions: Member[];
  played: number;
  readonly #meetings = new Map<string, Meetings>();

  constructor(saved: Omit<LeagueFile, "games">) {
    this.conditions = saved.conditions;
    this.seats = saved.seats;
    this.seed = saved.seed;
    this.played = saved.played;
    this.versions = saved.versions.map((version, bot) => {
      return { ...version, standing: Standing.restore(bot, version.standing) };
    });
    for (const meetings of saved.meetings) this.#meetings.set(`${meetings.slice(0, 2)}`, meetings);
  }

  /** The versions that are in the table. */
  get current(): Member[] {
    return this.versions.filter(({ retiredAt }) => retiredAt === null);
  }

  get meetings(): Meetings[] {
    return [...this.#meetings.values()];
  }

  save(): Omit<LeagueFile, "games"> {
    const { conditions, seats, seed, played, meetings } = this;
    const versions = this.versions.map(({ standing: { bot: _, ...standing }, ...version }) => {
      return { ...version, standing };
    });
    return { conditions, seats, seed, played, versions, meetings };
  }

  latest(name: string): Member | undefined {
    return this.versions.findLast((version) => version.name === name);
  }

  /** Adds the next version of `name`, which takes the place of the one before it. */
  enter(entry: Pick<Version, "name" | "contents" | "date" | "path">): Member {
    const earlier = this.latest(entry.name);
    if (earlier !== undefined) this.retire(earlier);
    this.versions.push({
      ...entry,
      version: (earlier?.version ?? 0) + 1,
      ...{ retiredAt: null, rating: null, ends: {}, scatter: { found: 0, expected: 0 } },
      standing: new Standing(this.versions.length),
    });
    return this.versions.at(-1)!;
  }

  retire(version: Member): void {
    version.retiredAt ??= this.played;
  }

  /** Counts the games of one group on one seed, one for each rotation of its seats. */
  count(rotation: readonly Played[]): void {
    for (const played of rotation) {
      this.played++;
      played.bots.forEach((bot, seat) => {
        const [version, end] = [this.versions[bot], ownEnd(played.result, seat)];
        version.standing.add(played, seat);
        if (end === null) return;
        version.ends[end] = (Object.hasOwn(version.ends, end) ? version.ends[end] : 0) + 1;
      });
      forEachDuel(played, (first, second, points) => {
        const meetings = this.#meetings.getOrInsert(`${first},${second}`, [first, second, 0, 0, 0]);
        meetings[4 - 2 * points]++;
      });
    }
    this.#countScatter(rotation);
  }

  /** How `bot` has done against `other`. Null if they have not met. */
  headToHead(bot: number, other: number): HeadToHead | null {
    const meetings = this.#meetings.get(bot < other ? `${bot},${other}` : `${other},${bot}`);
    if (meetings === undefined) return null;
    const [, , wins, draws, losses] = meetings;
    return bot < other ? { wins, draws, losses } : { wins: losses, draws, losses: wins };
  }

  /** Forgets the games of all but `kept`. The others keep their ratings. */
  keepMeetingsOf(kept: ReadonlySet<number>): void {
    for (const [key, [first, second]] of this.#meetings) {
      if (!kept.has(first) || !kept.has(second)) this.#meetings.delete(key);
    }
  }

  /**
   * Measures how far results vary round the ratings' predictions, which sets the intervals' width.
   * Draws make them vary less than coin tosses do, and games of one seed often more.
   */
  #countScatter(rotation: readonly Played[]): void {
    const { bots } = rotation[0];
    const ratings = bots.map((bot) => this.versions[bot].rating);
    if (ratings.some((rating) => !rating || rating.high - rating.low > KNOWN_INTERVAL_ELO)) return;
    const surprises = bots.map(() => 0);
    for (const played of rotation) {
      forEachDuel(played, (first, second, points) => {
        const [own, other] = [bots.indexOf(first), bots.indexOf(second)];
        const expected = scoreOf(ratings[own]!.value - ratings[other]!.value);
        surprises[own] += points - expected;
        surprises[other] -= points - expected;
        for (const bot of [first, second]) {
          this.versions[bot].scatter.expected += expected * (1 - expected);
        }
      });
    }
    bots.forEach((bot, at) => this.versions[bot].scatter.found += surprises[at] ** 2);
  }
}
