/** A running league: it takes in entries, plays a round, rates it, saves, and goes round again. */

import { join, relative, sep } from "node:path";
import { type Group, playGroups } from "../arena/groups.ts";
import type { Run } from "../arena/referee.ts";
import type { Played } from "../arena/schedule.ts";
import type { RatingTable } from "../arena/table.ts";
import type { KeptGame } from "../formats/league.ts";
import { now, sleep } from "../platform/clock.ts";
import { type LeagueFolder, REPLAYS } from "../store/league.ts";
import { addReplay } from "../store/replays.ts";
import { waitIfKilled } from "../store/results.ts";
import { KeptGames } from "./kept_games.ts";
import type { League } from "./league.ts";
import { nextRound, unsettled } from "./matchmaking.ts";
import { rateVersions } from "./rate.ts";
import { Roster, type RosterOptions } from "./roster.ts";
import { leagueTable } from "./standings.ts";

/** A round is planned to take this long, since a new version waits for its end. */
const ROUND_MS = 2000;
/** A large league plans longer rounds, so that no more than this share of its time goes between them. */
const MAX_PAUSE_SHARE = 0.1;
const POLL_MS = 250;
/** At its start, a league waits this many polls for entries whose files are still changing. */
const FIRST_POLLS = 20;

export type Activity = "playing" | "settled" | "waiting";

interface SeasonOptions extends Omit<RosterOptions, "folder"> {
  /** Null: play until stopped, and rest while the table is settled. */
  games: number | null;
  interruption: AbortSignal;
  onPlayed(played: Played): void;
  /** Called whenever the table has changed and has been saved. No bot thinks meanwhile. */
  publish(season: Season): Promise<void>;
}

export class Season {
  activity: Activity = "waiting";
  readonly #run: Run;
  readonly #folder: LeagueFolder;
  readonly #options: SeasonOptions;
  readonly #roster: Roster;
  readonly #kept: KeptGames;
  /** What one game has lately added to the time of a round. */
  #gameMs = Infinity;
  /** How long the last saving and publishing took. */
  #pauseMs = 0;
  /** The `#progress` at which the ratings were last fitted. */
  #rated = "";

  constructor(readonly league: League, run: Run, folder: LeagueFolder, options: SeasonOptions) {
    this.#run = run;
    this.#folder = folder;
    this.#options = options;
    this.#roster = new Roster(league, run, { ...options, folder: folder.path });
    this.#kept = new KeptGames(folder.saved?.games ?? []);
  }

  get table(): RatingTable {
    return leagueTable(this.league, this.#roster.refused);
  }

  get keptGames(): readonly KeptGame[] {
    return this.#kept.games;
  }

  /** Returns when it has played its games, has too few entries for them, or is interrupted. */
  async run(): Promise<void> {
    const { games, interruption } = this.#options;
    const end = this.league.played + (games ?? Infinity);
    // The folder is marked as a league's before anything else is put in it.
    this.#folder.save({ ...this.league.save(), games: this.#kept.games });
    await this.#roster.enterYardsticks();
    await this.#roster.refresh();
    // An entry that was saved just before the command should be in the first games.
    for (let polls = 0; polls < FIRST_POLLS && this.#roster.isWaiting; polls++) {
      await sleep(POLL_MS);
      await this.#roster.refresh();
    }
    for (let published = ""; !interruption.aborted;) {
      await this.#roster.refresh();
      const groups = this.#plan(end - this.league.played);
      const state = (): string =>
        JSON.stringify([this.activity, this.#roster.refused, this.#progress()]);
      if (published !== state()) await this.#publish();
      published = state();
      if (groups.length > 0) await this.#play(groups);
      else if (games !== null && (this.league.played >= end || !this.#roster.isWaiting)) return;
      else await sleep(POLL_MS);
    }
  }

  /** Rates and saves what has been counted. It may be called in the middle of a round. */
  save(): void {
    this.#rate();
    this.#kept.prune(this.league);
    this.#folder.save({ ...this.league.save(), games: this.#kept.games });
  }

  /** Fits the ratings, unless nothing has changed since the last fit. */
  #rate(): void {
    if (this.#progress() !== this.#rated) rateVersions(this.league);
    this.#rated = this.#progress();
  }

  /** A text that changes with the count of games, and with the versions in the table. */
  #progress(): string {
    const { played, current } = this.league;
    return JSON.stringify([played, current.map(({ standing }) => standing.bot)]);
  }

  async #publish(): Promise<void> {
    const began = now();
    this.save();
    await this.#options.publish(this);
    this.#pauseMs = now() - began;
  }

  #plan(gamesLeft: number): Group[] {
    const { league } = this;
    const available = [...this.#roster.playing.keys()];
    const open = unsettled(league, available);
    this.activity = available.length < league.seats
      ? "waiting"
      : open.length > 0
      ? "playing"
      : "settled";
    const needy = open.length === 0 && this.#options.games !== null ? available : open;
    const inTime = Math.max(ROUND_MS, this.#pauseMs / MAX_PAUSE_SHARE) / this.#gameMs;
    const forAllJobs = 2 * this.#run.jobs * league.seats;
    return nextRound(league, available, needy, Math.min(gamesLeft, Math.max(inTime, forAllJobs)));
  }

  async #play(groups: readonly Group[]): Promise<void> {
    const [{ league }, { path }, { interruption, onPlayed }] = [this, this.#folder, this.#options];
    const files = new Map(
      [...this.#roster.playing].map(([{ standing }, file]) => [standing.bot, file]),
    );
    const absent = new Map<number, string>();
    const [began, playedBefore] = [now(), league.played];
    await playGroups(this.#run, files, groups, {
      interruption,
      onAbsent: (version, reason) => absent.set(version, reason),
      onFinished: async ({ seed, bots, result }, { recording }) => {
        await waitIfKilled(result);
        await this.#kept.offer({ seed, bots: [...bots], result }, async () => {
          const file = await addReplay(join(path, REPLAYS), recording());
          return relative(path, file).replaceAll(sep, "/");
        });
      },
      onRotation(rotation): void {
        league.count(rotation);
        rotation.forEach(onPlayed);
      },
    });
    this.#gameMs = (now() - began) / (league.played - playedBefore);
    this.#rate();
    for (const [version, reason] of absent) this.#roster.bench(league.versions[version], reason);
  }
}
