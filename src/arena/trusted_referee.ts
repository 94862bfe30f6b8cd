import { pathToFileURL } from "node:url";
import { withOriginals } from "../bots/freeze.ts";
import { withPaths } from "../bots/sandbox/sources.ts";
import { TrustedProcess } from "../bots/trusted/mod.ts";
import type { GameReport } from "../bots/trusted/protocol.ts";
import { faultsOf } from "../engine/result.ts";
import type { Recording } from "../engine/start_match.ts";
import { Track } from "../engine/track.ts";
import type { Game } from "../games/game.ts";
import type { FinishedGame, GameOrder, Referee, Run } from "./runner.ts";
import { SandboxReferee } from "./sandbox_referee.ts";

/**
 * Plays modules in one process with the rules. A game in which that process hangs or dies is played
 * again with a process for each seat, which tells whose fault it was and lets the others play on.
 */
export class TrustedReferee implements Referee {
  readonly #run: Run;
  readonly #sandbox: SandboxReferee;
  #process: TrustedProcess | null = null;

  constructor(run: Run) {
    this.#run = run;
    this.#sandbox = new SandboxReferee(run);
  }

  /** All of `orders` have one seating. */
  async *play(orders: readonly GameOrder[]): AsyncIterable<FinishedGame> {
    const { game, settings, pool } = this.#run;
    const sources = await Promise.all(pool.files.map((file) => pool.sourcesOf(file)));
    if (orders[0].bots.some((bot) => sources[bot] === undefined)) {
      this.#closeProcess();
      return yield* this.#sandbox.play(orders);
    }
    const bots = orders[0].bots.map((bot) => ({
      module: pathToFileURL(sources[bot]!.entry).href,
      params: pool.factsOf(bot).params,
    }));
    const limits = { moveMs: pool.options.moveMs, bankMs: pool.options.bankMs };
    for (let done = 0; done < orders.length;) {
      this.#sandbox[Symbol.dispose]();
      this.#process ??= new TrustedProcess(game, sources.filter((found) => found !== undefined));
      const games = orders.slice(done).map(({ seed, keepsReplay }) => ({ seed, keepsReplay }));
      for await (const report of this.#process.play({ settings, limits, bots, games })) {
        yield this.#finish(orders[done++], report);
      }
      if (done === orders.length) return;
      this.#closeProcess();
      yield* this.#sandbox.play([orders[done++]]);
    }
  }

  [Symbol.dispose](): void {
    this.#closeProcess();
    this.#sandbox[Symbol.dispose]();
  }

  #closeProcess(): void {
    this.#process?.[Symbol.dispose]();
    this.#process = null;
  }

  #finish({ seed, seats, onLog }: GameOrder, report: GameReport): FinishedGame {
    const { result, thinkingTimes, log, replay } = report;
    for (const fault of new Set([...faultsOf(result), result.fault])) {
      if (fault !== undefined) fault.message = withPaths(fault.message);
    }
    for (const line of [...log, ...replay?.log ?? []]) line.text = withOriginals(line.text);
    log.forEach(onLog);
    const recording = (): Recording<Game> => {
      const { game, settings } = this.#run;
      const tracks = replay!.tracks.map(Track.unpack);
      return { ...replay!, game, settings, seed, seats, result, tracks };
    };
    return { result, thinkingTimes, recording };
  }
}
