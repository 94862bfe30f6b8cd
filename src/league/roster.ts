/** Which versions of a league can play now, and why any entry cannot. */

import { dirname, join } from "node:path";
import { removeUnfit, removeUnstartable } from "../arena/admission.ts";
import { idOf } from "../arena/identity.ts";
import type { Run } from "../arena/referee.ts";
import { type BotFile, nameOf } from "../bots/bot_file.ts";
import { MachineFailure, reasonOf, Refusal, withContext, withRewording } from "../core/refusal.ts";
import { ensure } from "../core/schema.ts";
import { versionName } from "../formats/league.ts";
import { describeRefused, MAX_ENTRANTS, type RefusedEntry } from "../formats/results.ts";
import { now, timestamp } from "../platform/clock.ts";
import { canonical } from "../platform/files.ts";
import { displayPath } from "../platform/paths.ts";
import { EntryWatch } from "./entry_watch.ts";
import { discardVersion, freezeVersion, frozenBot, snapshotOf } from "./frozen_versions.ts";
import type { League, Member } from "./league.ts";

/** A version that can no longer be started is tried again after this long. */
const RETRY_MS = 60_000;

export interface RosterOptions {
  /** The folder that is watched. */
  entries: string;
  /** The league's own folder. */
  folder: string;
  /** The bots that the command line names. */
  yardsticks: readonly BotFile[];
  unsandboxed: boolean;
  /** Called for each entry that comes, goes or is refused. */
  tell(news: string): void;
}

export class Roster {
  /** The versions that are in the pool. */
  readonly playing = new Map<Member, BotFile>();
  readonly #league: League;
  readonly #run: Run;
  readonly #options: RosterOptions;
  readonly #watch: EntryWatch;
  /** By name, why the entry's newest files are refused. */
  readonly #refusals = new Map<string, string>();
  readonly #benched = new Map<Member, { reason: string; until: number }>();

  constructor(league: League, run: Run, options: RosterOptions) {
    this.#league = league;
    this.#run = run;
    this.#options = options;
    const names = league.current.filter(({ path }) => path !== null).map(({ name }) => name);
    this.#watch = new EntryWatch(options.entries, options.folder, names);
  }

  get refused(): RefusedEntry[] {
    return [
      ...[...this.#refusals].map(([name, reason]) => ({ name, reason })),
      ...[...this.#benched].map(([{ name }, { reason }]) => ({ name, reason })),
      ...this.#watch.leftOut,
    ];
  }

  get isWaiting(): boolean {
    return this.#watch.isWaiting;
  }

  /** Enters the yardsticks, and retires those of an earlier run that are not named again. */
  async enterYardsticks(): Promise<void> {
    const [league, { pool }, { yardsticks }] = [this.#league, this.#run, this.#options];
    for (const version of league.current) {
      if (version.path === null && !this.#yardstick(version.name)) league.retire(version);
    }
    for (const file of yardsticks) {
      await withContext(`${nameOf(file)} cannot play`, () => this.#admit(file));
      const [name, contents] = [nameOf(file), await idOf(pool, pool.files.indexOf(file))];
      const version = this.#reinstate(name, contents) ??
        league.enter({ name, contents, date: timestamp(), path: null });
      this.playing.set(version, file);
    }
  }

  /** Takes in what has changed in the folder, and loads every version that is not playing yet. */
  async refresh(): Promise<void> {
    const known = new Set(this.#watch.leftOut.map(describeRefused));
    const changes = this.#watch.changes();
    for (const news of this.#watch.leftOut.map(describeRefused)) {
      if (!known.has(news)) this.#options.tell(news);
    }
    for (const [name, bot] of changes) {
      this.#refusals.delete(name);
      if (bot === null) this.#leave(name);
      else await this.#consider(name, bot);
    }
    for (const [version, file] of this.playing) {
      if (version.retiredAt !== null) this.#unseat(version, file);
    }
    for (const [version, { until }] of this.#benched) {
      if (version.retiredAt !== null || now() >= until) this.#benched.delete(version);
    }
    for (const version of this.#league.current) {
      if (!this.playing.has(version) && !this.#benched.has(version)) await this.#seat(version);
    }
  }

  /** Takes out for a while a version that could not be started for a game. */
  bench(version: Member, reason: string): void {
    if (this.playing.has(version)) this.#unseat(version, this.playing.get(version)!);
    this.#benched.set(version, { reason, until: now() + RETRY_MS });
    this.#options.tell(`${versionName(version)} cannot be started: ${reason}`);
  }

  /** Makes the files of `bot` the next version of `name`, if they are new and can play. */
  async #consider(name: string, bot: BotFile): Promise<void> {
    const [league, { folder, tell }] = [this.#league, this.#options];
    const next = { name, version: (league.latest(name)?.version ?? 0) + 1 };
    try {
      ensure(!this.#yardstick(name), "a bot on the command line has that name");
      const isFull = league.current.filter((other) => other.name !== name).length >= MAX_ENTRANTS;
      ensure(!isFull, `a league takes at most ${MAX_ENTRANTS} bots`);
      const snapshot = await snapshotOf(bot, this.#run.pool.options.dataFolder);
      if (this.#reinstate(name, snapshot.contents)) return;
      const path = await freezeVersion(folder, next, this.#run.game.id, snapshot);
      const file = this.#fileOf({ ...next, path });
      // The author needs the place of an error in their own files, and not in the copy.
      const [copy, original] = [join(folder, path), bot.label].map((bot) =>
        `${displayPath(canonical(dirname(bot)))}/`
      );
      await withRewording(() => this.#admit(file), (why) => why.replaceAll(copy, original));
      this.playing.set(
        league.enter({ name, contents: snapshot.contents, date: timestamp(), path }),
        file,
      );
      tell(`${versionName(next)} is entered.`);
    } catch (error) {
      if (error instanceof MachineFailure) throw error;
      discardVersion(folder, next);
      this.#refusals.set(name, reasonOf(error));
      tell(describeRefused({ name, reason: reasonOf(error) }));
    }
  }

  /** If the latest version of `name` has these `contents`, returns it to the table. */
  #reinstate(name: string, contents: string): Member | undefined {
    const latest = this.#league.latest(name);
    if (latest?.contents !== contents) return undefined;
    latest.retiredAt = null;
    return latest;
  }

  #leave(name: string): void {
    const latest = this.#league.latest(name);
    if (latest?.retiredAt !== null || latest.path === null) return;
    this.#league.retire(latest);
    this.#options.tell(`${versionName(latest)} has left.`);
  }

  async #seat(version: Member): Promise<void> {
    try {
      const file = this.#yardstick(version.name) ?? this.#fileOf(version);
      await this.#admit(file);
      this.playing.set(version, file);
    } catch (error) {
      if (error instanceof MachineFailure) throw error;
      this.bench(version, reasonOf(error));
    }
  }

  #unseat(version: Member, file: BotFile): void {
    this.playing.delete(version);
    this.#run.pool.remove(file);
  }

  /** Adds `file` to the pool, as a contest would. Refuses one that cannot play. */
  async #admit(file: BotFile): Promise<void> {
    const { pool, game } = this.#run;
    const { seats } = this.#league;
    pool.files.push(file);
    await pool.survey(1);
    const refused = await removeUnfit(pool, game, () => seats);
    if (refused.length === 0) refused.push(...await removeUnstartable(this.#run, seats, [file]));
    if (refused.length === 0) return;
    pool.remove(file);
    throw new Refusal(refused[0].reason);
  }

  #fileOf(version: Pick<Member, "name" | "version" | "path">): BotFile {
    const { folder, unsandboxed } = this.#options;
    return { ...frozenBot(folder, version), game: this.#run.game, mayRunUnsandboxed: unsandboxed };
  }

  #yardstick(name: string): BotFile | undefined {
    return this.#options.yardsticks.find((file) => nameOf(file) === name);
  }
}
