import { describeFault, type Recipe, repeatCommand } from "../app/play/fault_report.ts";
import { type Lane, playInOrder } from "../arena/schedule.ts";
import type { Fixture, Played } from "../arena/tournament.ts";
import { reasonOf } from "../core/refusal.ts";
import type { Settings } from "../core/settings.ts";
import type { Game } from "../games/game.ts";
import { userPath } from "../platform/paths.ts";
import { type LogSink, noTiming } from "../engine/contestant.ts";
import { LogBook } from "../engine/log_book.ts";
import { Match } from "../engine/match.ts";
import { Recorder } from "../engine/replay.ts";
import type { LoadedBot } from "../bots/catalog.ts";
import { addReplay, keepLastReplay, type Recording } from "../store/replays.ts";
import { asUsage } from "./game_options.ts";
import type { Output } from "./reports/output.ts";
import type { BotPool } from "../arena/bot_pool.ts";

/** What a bot may print on stderr, in characters: in one game, and all bots in one run. */
const LOG_BUDGET = { game: 50_000, run: 500_000 };
/** Of one bot's faults, how many are told in full. */
const FAULTS_TOLD = 5;

export interface RunFlags {
  jobs: number;
  json?: boolean;
  record?: string;
}

export interface Schedule {
  gameCount: number;
  fixtureAt(index: number): Fixture;
}

/** Games between bots with no screen, and what is said of each. */
export class BotRun {
  readonly game: Game;
  readonly #settings: Settings;
  readonly #pool: BotPool;
  readonly #output: Output;
  readonly #flags: RunFlags;
  readonly #faults = new Map<number, number>();
  #recordingFailed = false;
  #logBudget = LOG_BUDGET.run;

  constructor(game: Game, settings: Settings, pool: BotPool, output: Output, flags: RunFlags) {
    this.game = game;
    this.#settings = settings;
    this.#pool = pool;
    this.#output = output;
    this.#flags = flags;
  }

  /** The exit status: 1 if a bot has faulted, or a replay that was asked for is missing. */
  get status(): number {
    return Number(this.#faults.size > 0 || this.#recordingFailed);
  }

  /** Plays `schedule`, and shows `onPlayed` each game in order until it says "stop". */
  async play(schedule: Schedule, onPlayed: (played: Played) => "stop" | void): Promise<void> {
    let done = 0;
    await playInOrder(
      schedule.gameCount,
      this.#flags.jobs,
      () => this.#lane(schedule),
      (played) => {
        const next = onPlayed(played);
        this.#output.progress(++done, schedule.gameCount);
        return next;
      },
    );
    this.#output.clearProgress();
  }

  recipe({ seed, bots }: Pick<Fixture, "seed" | "bots">): Recipe {
    const { files, options: { moveMs } } = this.#pool;
    const labels = bots.map((bot) => files[bot].label);
    return { game: this.game, settings: this.#settings, bots: labels, seed, moveMs };
  }

  /** Prints the game's line of JSON if that was asked for, and on stderr any fault. */
  report(played: Played): void {
    const { result, timings } = played;
    const recipe = this.recipe(played);
    const { seed, bots } = recipe;
    const missed = timings.some(({ missed }) => missed > 0)
      ? timings.map(({ missed }) => missed)
      : undefined;
    if (this.#flags.json) {
      this.#output.printJson({ game: this.game.id, seed, bots, ...result, missed });
    }
    if (result.fault === undefined) return;
    const { seat } = result.fault;
    const count = (this.#faults.get(played.bots[seat]) ?? 0) + 1;
    this.#faults.set(played.bots[seat], count);
    if (count <= FAULTS_TOLD) {
      this.#output.warn(
        describeFault(bots[seat], seed, result.fault),
        `  Repeat it with: ${repeatCommand(recipe)}`,
      );
    } else if (count === FAULTS_TOLD + 1) {
      this.#output.warn(`${bots[seat]} has further faults; --json lists them all.`);
    }
  }

  /** Writes `recording` if `--record` was given. Returns what went wrong, the first time that it does. */
  async record(recording: Recording): Promise<string[]> {
    try {
      if (this.#flags.record !== undefined) {
        await addReplay(userPath(this.#flags.record), recording);
      }
      return [];
    } catch (error) {
      const problems = this.#recordingFailed
        ? []
        : [`A replay was not written: ${reasonOf(error)}`];
      this.#recordingFailed = true;
      return problems;
    }
  }

  /** A lane keeps its processes from one game to the next, each for one bot in one seat. */
  #lane({ gameCount, fixtureAt }: Schedule): Lane<Played> {
    const kept = new Map<string, LoadedBot>();
    let group = 0;
    const close = (): void => {
      kept.forEach(({ contestant }) => contestant.close());
      kept.clear();
    };
    return {
      play: async (index: number): Promise<Played> => {
        const fixture = fixtureAt(index);
        if (fixture.group !== group) close();
        group = fixture.group;
        const bots = await Promise.all(fixture.bots.map(async (bot, seat) => {
          const key = `${bot} ${seat}`;
          if (!kept.has(key)) kept.set(key, await this.#pool.take(bot));
          return kept.get(key)!;
        }));
        return await this.#playOne(fixture, bots, index === gameCount - 1);
      },
      [Symbol.dispose]: close,
    };
  }

  async #playOne(fixture: Fixture, bots: readonly LoadedBot[], isLast: boolean): Promise<Played> {
    const { game } = this;
    const { rules } = game;
    const { seed } = fixture;
    const options = rules.parseOptions(this.#settings);
    const state = asUsage(() => rules.start(options, seed, bots.map(() => "bot")));
    const recorder = isLast || this.#flags.record
      ? new Recorder(rules, this.#settings, state)
      : null;
    const book = new LogBook();
    const timings = bots.map(noTiming);
    const players = bots.map(({ contestant, name }, seat) => {
      const log = this.#echo(`${name}, seed ${seed}`, book.sinkFor(seat));
      return contestant.createPlayer({ rules, seed, realTime: false, log, timing: timings[seat] });
    });
    const result = await new Match(rules, state, players, recorder?.onStep).run();
    if (recorder !== null) {
      const seats = bots.map(({ name, file }) => ({ kind: "bot" as const, name, bot: file.label }));
      const recording = { ...recorder.finish(seed, result, book.lines), game, seats };
      this.#output.warn(...await this.record(recording));
      if (isLast) await this.#keep(recording);
    }
    return { ...fixture, timings, result };
  }

  async #keep(recording: Recording): Promise<void> {
    await keepLastReplay(this.#pool.options.dataFolder, recording)
      .catch((error) => this.#output.warn(`The last replay is not kept: ${reasonOf(error)}`));
  }

  /** Passes a bot's log on to `sink`, and within the budgets to stderr. */
  #echo(speaker: string, sink: LogSink): LogSink {
    let budget = LOG_BUDGET.game;
    return (step, text) => {
      sink(step, text);
      if (budget <= 0 || this.#logBudget <= 0) return;
      const line = `[${speaker}, step ${step}] ${text}`;
      budget -= line.length;
      this.#logBudget -= line.length;
      this.#output.warn(line);
      if (this.#logBudget <= 0) this.#output.warn("[botcade] the rest of this run's log is cut");
      else if (budget <= 0) this.#output.warn(`[${speaker}] the rest of this game's log is cut`);
    };
  }
}
