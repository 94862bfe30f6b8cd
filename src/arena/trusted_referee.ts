import { kindOfBot } from "../bots/bot_file.ts";
import type { CompiledBot } from "../bots/module/compile.ts";
import { explainError, withSourcePlaces } from "../bots/module/source_places.ts";
import { TrustedSandbox } from "../bots/trusted/mod.ts";
import type { GameReport } from "../bots/trusted/protocol.ts";
import { faultsOf, loadFaultOf } from "../engine/result.ts";
import type { Recording } from "../engine/start_match.ts";
import { Track } from "../engine/track.ts";
import type { Game } from "../games/game.ts";
import type { FinishedGame, GameOrder, Referee, Run } from "./referee.ts";
import { SandboxReferee } from "./sandbox_referee.ts";

/**
 * Plays modules in one process with the rules. A game in which that process hangs or dies is played
 * again with a process for each seat, which tells whose fault it was and lets the others play on.
 */
export class TrustedReferee implements Referee {
  readonly #run: Run;
  readonly #sandbox: SandboxReferee;
  #process: TrustedSandbox | null = null;

  constructor(run: Run) {
    this.#run = run;
    this.#sandbox = new SandboxReferee(run);
  }

  /** Plays `orders`, which must all have one seating. */
  async *play(orders: readonly GameOrder[]): AsyncIterable<FinishedGame> {
    const { game, settings, pool } = this.#run;
    const files = orders[0].bots.map((bot) => pool.files[bot]);
    if (files.some((file) => kindOfBot(file) !== "module")) {
      this.#closeProcess();
      return yield* this.#sandbox.play(orders);
    }
    const compiled = await Promise.all(files.map((file) => pool.loader.compile(file)));
    const bots = orders[0].bots.map((bot, seat) => ({
      script: compiled[seat].script,
      params: pool.factsOf(bot).params,
    }));
    const { moveMs, bankMs, startMs } = pool.options;
    const limits = { moveMs, bankMs, startMs };
    for (let done = 0; done < orders.length;) {
      this.#sandbox[Symbol.dispose]();
      this.#process ??= pool.trustedSandboxes.pop() ?? new TrustedSandbox(game);
      const games = orders.slice(done).map(({ seed, keepsReplay }) => ({ seed, keepsReplay }));
      for await (const report of this.#process.play({ settings, limits, bots, games })) {
        // A module that does not load beside others may well load in a sandbox of its own.
        if (loadFaultOf(report.result) !== undefined) break;
        yield this.#finish(orders[done++], report, compiled);
      }
      if (done === orders.length) return;
      this.#closeProcess();
      yield* this.#sandbox.play([orders[done++]]);
    }
  }

  [Symbol.dispose](): void {
    // A tuner plays hundreds of short schedules, and starting a process would take longer than one.
    if (this.#process?.isIdle) this.#run.pool.trustedSandboxes.push(this.#process);
    else this.#closeProcess();
    this.#process = null;
    this.#sandbox[Symbol.dispose]();
  }

  #closeProcess(): void {
    this.#process?.[Symbol.dispose]();
    this.#process = null;
  }

  #finish(
    { seed, seats, onLog }: GameOrder,
    report: GameReport,
    bots: readonly CompiledBot[],
  ): FinishedGame {
    const { result, thinkingTimes, log, replay } = report;
    for (const fault of new Set([...faultsOf(result), result.fault])) {
      if (fault !== undefined) fault.message = explainError(fault.message, bots);
    }
    for (const line of [...log, ...replay?.log ?? []]) {
      line.text = withSourcePlaces(line.text, bots);
    }
    log.forEach(onLog);
    const recording = (): Recording<Game> => {
      const { game, settings } = this.#run;
      const tracks = replay!.tracks.map(Track.unpack);
      return { ...replay!, game, settings, seed, seats, result, tracks };
    };
    return { result, thinkingTimes, recording };
  }
}
