import { describeFault, type Recipe, repeatCommand } from "../../app/play/fault_report.ts";
import type { Contest } from "../../arena/contest.ts";
import type { FinishedGame, GameOrder, Run } from "../../arena/referee.ts";
import { playSchedule } from "../../arena/runner.ts";
import type { Played, Schedule, ScheduledGame } from "../../arena/schedule.ts";
import { nameOf } from "../../bots/bot_file.ts";
import { type FaultReport, faultsOf, loadFaultOf } from "../../engine/result.ts";
import type { SeatConfig } from "../../engine/start_match.ts";
import { NAME_LENGTH } from "../../formats/names.ts";
import { displayPath } from "../../platform/paths.ts";
import { outputIdle } from "../../platform/process.ts";
import { printable } from "../../tui/text.ts";
import { STATUS } from "../status.ts";
import { withSeatInParty } from "./figures.ts";
import { LogEcho } from "./log_echo.ts";
import type { Output } from "./output.ts";
import { type RecordFlags, ReplayWriter } from "./replay_writer.ts";

/** This many of each bot's faults are told in full. */
const FAULTS_TOLD = 5;

export interface ReportFlags extends RecordFlags {
  trusted?: boolean;
}

/** What a contest adds to a run. Its bots go by the names in its table. */
interface ContestHooks {
  contest: Contest;
  interruption: AbortSignal;
  /** Called as each game ends, which need not be in order. */
  onFinished(played: Played): Promise<void>;
}

/** Plays a run's games, and prints and records each. */
export class RunReporter {
  readonly #run: Run;
  readonly #output: Output;
  readonly #flags: ReportFlags;
  /** For each bot, how many faults it has had. */
  readonly #faultCounts = new Map<number, number>();
  readonly replays: ReplayWriter;
  readonly #logs: LogEcho;

  constructor(run: Run, output: Output, flags: ReportFlags) {
    this.#run = run;
    this.#output = output;
    this.#flags = flags;
    this.#logs = new LogEcho(output);
    this.replays = new ReplayWriter(flags, run.pool.options.dataFolder);
  }

  /** The exit status: 1 if a bot has faulted, or a replay that was asked for is missing. */
  get status(): number {
    return this.#faultCounts.size > 0 || this.replays.hasFailed ? STATUS.failed : STATUS.done;
  }

  /** Plays `schedule`, and shows `onPlayed` each game in order until it says "stop". */
  async play(
    schedule: Schedule,
    onPlayed: (played: Played) => "stop" | void,
    { contest, interruption, onFinished }: Partial<ContestHooks> = {},
  ): Promise<void> {
    const last = schedule.gameCount - 1;
    const total = contest?.wantedCount ?? schedule.gameCount;
    let done = 0;
    await playSchedule(this.#run, schedule, {
      interruption,
      isWanted: (index) => contest?.isWanted(index) ?? true,
      prepare: (scheduled, index) => this.#order(scheduled, contest !== undefined, index === last),
      onFinished: async (played, game, index) => {
        if (loadFaultOf(played.result) === undefined) {
          await this.#store(played, game, index === last);
        }
        await onFinished?.(played);
        this.#output.progress(++done, total, contest?.plan.sprt);
        await outputIdle();
      },
      report: (index, played) =>
        played === undefined ? contest?.count(contest.known(index)) : onPlayed(played),
    }, this.#flags.trusted ?? false);
    this.#output.clearProgress();
  }

  /** What the bots of a game are called, by seat. */
  names({ bots }: Pick<ScheduledGame, "bots">): string[] {
    return bots.map((bot) => nameOf(this.#run.pool.files[bot]));
  }

  /** What is needed to play a game again. */
  recipe({ seed, bots }: Pick<ScheduledGame, "seed" | "bots">): Recipe {
    const { game, settings, pool: { files, options } } = this.#run;
    const { moveMs, bankMs, startMs } = options;
    const labels = bots.map((bot) => files[bot].label);
    return { game, settings, bots: labels, seed, moveMs, bankMs, startMs };
  }

  /** Prints the game's line of JSON if that was asked for, and on stderr any fault. */
  report(played: Played): void {
    const [{ game }, { seed }, bots] = [this.#run, played, this.names(played)];
    const misses = played.thinkingTimes.map(({ missed }) => missed);
    const missed = misses.some((count) => count > 0) ? misses : undefined;
    if (this.#output.isJson) {
      const replay = played.replay && displayPath(played.replay);
      this.#output.printJson({ game: game.id, seed, bots, ...played.result, missed, replay });
    }
    for (const fault of faultsOf(played.result)) this.#reportFault(played, fault);
  }

  /** Writes the game's replay if it is wanted, and notes its path in `played`. */
  async #store(played: Played, game: FinishedGame, isLast: boolean): Promise<void> {
    const warn = (problem: string): void => this.#output.warn(problem);
    played.replay = await this.replays.writeIfWanted(played, game, warn);
    if (isLast) await this.replays.keepAsLast(game.recording(), warn);
  }

  #order({ seed, bots }: ScheduledGame, isContest: boolean, isLast: boolean): GameOrder {
    const { pool } = this.#run;
    const seats = bots.map((bot): SeatConfig => {
      const file = pool.files[bot];
      const name = isContest ? seatName(nameOf(file)) : pool.factsOf(bot).name ?? file.name;
      return { kind: "bot", name, bot: file.label };
    });
    const keepsReplay = this.replays.needsRecordings || isLast;
    const onLog = this.#logs.forGame(seed, seats.map(({ name }) => name));
    return { seed, bots, seats, keepsReplay, onLog };
  }

  #reportFault(played: Played, fault: FaultReport): void {
    const recipe = this.recipe(played);
    const bot = played.bots[fault.seat];
    const label = withSeatInParty(this.names(played), fault.seat);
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
}

/** Shortens a label to a seat's name. It keeps the end, since paths differ there. */
function seatName(label: string): string {
  const name = printable(label);
  return name.length > NAME_LENGTH ? `…${name.slice(1 - NAME_LENGTH)}` : name;
}
