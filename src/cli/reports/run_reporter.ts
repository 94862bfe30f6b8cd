import { describeFault, type Recipe, repeatCommand } from "../../app/play/fault_report.ts";
import { playSchedule, type Run, type Schedule } from "../../arena/runner.ts";
import type { Fixture, Played } from "../../arena/tournament.ts";
import { reasonOf } from "../../core/refusal.ts";
import type { LogLine } from "../../engine/log_book.ts";
import { type FaultReport, faultsOf } from "../../engine/result.ts";
import type { Recording, SeatConfig } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import { userPath } from "../../platform/paths.ts";
import { addReplay, keepLastReplay } from "../../store/replays.ts";
import { withSeatInParty } from "./figures.ts";
import type { Output } from "./output.ts";

/** What a bot may print on stderr, in characters: in one game, and all bots in one run. */
const LOG_BUDGET = { game: 50_000, run: 500_000 };
/** Of one bot's faults, how many are told in full. */
const FAULTS_TOLD = 5;

export interface ReportFlags {
  json?: boolean;
  record?: string;
}

/** What is printed and recorded of each game of a run. */
export class RunReporter {
  readonly #run: Run;
  readonly #output: Output;
  readonly #flags: ReportFlags;
  /** By bot. */
  readonly #faultCounts = new Map<number, number>();
  #recordingFailed = false;
  #logBudget = LOG_BUDGET.run;

  constructor(run: Run, output: Output, flags: ReportFlags) {
    this.#run = run;
    this.#output = output;
    this.#flags = flags;
  }

  /** The exit status: 1 if a bot has faulted, or a replay that was asked for is missing. */
  get status(): number {
    return Number(this.#faultCounts.size > 0 || this.#recordingFailed);
  }

  /** Plays `schedule`, and shows `onPlayed` each game in order until it says "stop". */
  async play(schedule: Schedule, onPlayed: (played: Played) => "stop" | void): Promise<void> {
    let done = 0;
    await playSchedule(this.#run, schedule, {
      openLog: (seed, seats) => this.#echoLog(seed, seats),
      onRecording: async (recording, isLast) => {
        const problems = await this.record(recording);
        if (isLast) problems.push(...await this.#keep(recording));
        if (problems.length > 0) this.#output.warn(...problems);
      },
      onPlayed: (played) => {
        const next = onPlayed(played);
        this.#output.progress(++done, schedule.gameCount);
        return next;
      },
    });
    this.#output.clearProgress();
  }

  recipe({ seed, bots }: Pick<Fixture, "seed" | "bots">): Recipe {
    const { game, settings, pool: { files, options: { moveMs, bankMs } } } = this.#run;
    return { game, settings, bots: bots.map((bot) => files[bot].label), seed, moveMs, bankMs };
  }

  /** Prints the game's line of JSON if that was asked for, and on stderr any fault. */
  report(played: Played): void {
    const { game, seed, bots } = this.recipe(played);
    const misses = played.thinkingTimes.map(({ missed }) => missed);
    const missed = misses.some((count) => count > 0) ? misses : undefined;
    if (this.#flags.json) {
      this.#output.printJson({ game: game.id, seed, bots, ...played.result, missed });
    }
    for (const fault of faultsOf(played.result)) this.#reportFault(played, fault);
  }

  /** Writes `recording` if `--record` was given. Returns what went wrong, the first time only. */
  async record(recording: Recording<Game>): Promise<string[]> {
    const { record } = this.#flags;
    try {
      if (record !== undefined) await addReplay(userPath(record), recording);
      return [];
    } catch (error) {
      const isFirst = !this.#recordingFailed;
      this.#recordingFailed = true;
      return isFirst ? [`A replay was not written: ${reasonOf(error)}`] : [];
    }
  }

  #reportFault(played: Played, fault: FaultReport): void {
    const recipe = this.recipe(played);
    const bot = played.bots[fault.seat];
    const label = withSeatInParty(recipe.bots, fault.seat);
    const count = (this.#faultCounts.get(bot) ?? 0) + 1;
    this.#faultCounts.set(bot, count);
    if (count <= FAULTS_TOLD) {
      this.#output.warn(
        describeFault(label, recipe.seed, fault),
        `  Repeat it with: ${repeatCommand(recipe)}`,
      );
    } else if (count === FAULTS_TOLD + 1) {
      this.#output.warn(`${label} has further faults; --json lists them all.`);
    }
  }

  #keep(recording: Recording<Game>): Promise<string[]> {
    return keepLastReplay(this.#run.pool.options.dataFolder, recording)
      .then(() => [], (error) => [`The last replay is not kept: ${reasonOf(error)}`]);
  }

  /** Passes one game's log to stderr, within the budgets. */
  #echoLog(seed: number, seats: readonly SeatConfig[]): (line: LogLine) => void {
    const names = seats.map(({ name }) => name);
    const budgets = seats.map(() => LOG_BUDGET.game);
    return ({ seat, step, text }) => {
      if (budgets[seat] <= 0 || this.#logBudget <= 0) return;
      const speaker = `${withSeatInParty(names, seat)}, seed ${seed}`;
      const line = `[${speaker}, step ${step}] ${text}`;
      budgets[seat] -= line.length;
      this.#logBudget -= line.length;
      this.#output.warn(line);
      if (this.#logBudget <= 0) this.#output.warn("[botcade] the rest of this run's log is cut");
      else if (budgets[seat] <= 0) {
        this.#output.warn(`[${speaker}] the rest of this game's log is cut`);
      }
    };
  }
}
