import { BotLoadError, type LoadedBot } from "../bots/load.ts";
import { startLimit } from "../bots/time_budget.ts";
import { Fault, type PlayerSource } from "../engine/player.ts";
import { loadFaultOf } from "../engine/result.ts";
import { type StartedMatch, startMatch } from "../engine/start_match.ts";
import type { Game } from "../games/game.ts";
import { now, sleep } from "../platform/clock.ts";
import { trialGame } from "./admission.ts";
import type { FinishedGame, GameOrder, Referee, Run } from "./referee.ts";

const RETRY_PAUSE_MS = 250;

/** Gives each seat an instance of its own, and keeps it for its bot's next game where it can. */
export class SandboxReferee implements Referee {
  readonly #run: Run;
  readonly #seatingsKept: number;
  /** The running instances, the least recently used first. */
  #instances: { bot: number; loaded: LoadedBot }[] = [];

  /** The instances of `seatingsKept` seatings stay running. */
  constructor(run: Run, seatingsKept = 1) {
    this.#run = run;
    this.#seatingsKept = seatingsKept;
  }

  /** Once a bot cannot be started, the rest of its batch gets the same `load` fault, unplayed. */
  async *play(orders: readonly GameOrder[]): AsyncIterable<FinishedGame> {
    let unplayed: FinishedGame | undefined;
    for (const order of orders) {
      const game = unplayed ?? await this.#playWithRetries(order);
      if (loadFaultOf(game.result) !== undefined) unplayed = game;
      yield game;
    }
  }

  [Symbol.dispose](): void {
    for (const { loaded } of this.#instances.splice(0)) loaded.close();
  }

  /** Plays a game, and retries for `--start-ms` if a bot that used to start does not. */
  async #playWithRetries(order: GameOrder): Promise<FinishedGame> {
    const { files, working, options } = this.#run.pool;
    for (let giveUpAt: number | undefined;; await sleep(RETRY_PAUSE_MS)) {
      const { match, thinkingTimes, recording } = this.#start(order, await this.#seat(order));
      const game = { result: await match.run(), thinkingTimes, recording };
      const fault = loadFaultOf(game.result);
      if (fault === undefined) {
        for (const bot of order.bots) working.add(files[bot]);
        return game;
      }
      const absent = files[order.bots[fault.seat]];
      if (now() >= (giveUpAt ??= now() + startLimit(options))) working.delete(absent);
      if (!working.has(absent)) return game;
    }
  }

  #seat({ bots, seed }: GameOrder): Promise<PlayerSource[]> {
    const [instances, { pool }] = [this.#instances, this.#run];
    const originals = bots.map((bot) => pool.originalOf(bot));
    const kept = originals.map((bot) => {
      const at = instances.findIndex((one) => one.bot === bot && one.loaded.isReadyFor(seed));
      return at < 0 ? undefined : instances.splice(at, 1)[0].loaded;
    });
    while (instances.length > (this.#seatingsKept - 1) * bots.length) {
      instances.shift()!.loaded.close();
    }
    return Promise.all(originals.map(async (bot, seat): Promise<PlayerSource> => {
      try {
        const loaded = kept[seat] ?? await pool.take(bot);
        instances.push({ bot, loaded });
        const { params } = pool.factsOf(bots[seat]);
        return { createPlayer: (context) => loaded.createPlayer(context, params) };
      } catch (error) {
        if (error instanceof BotLoadError) return absentBot(error.reason);
        throw error;
      }
    }));
  }

  /**
   * Starts the match. If the options allow no such game, that is reported as wrong usage; any other
   * error is thrown as it is.
   */
  #start(order: GameOrder, sources: readonly PlayerSource[]): StartedMatch<Game> {
    const { game, settings } = this.#run;
    const { seed, seats, keepsReplay, onLog } = order;
    try {
      return startMatch({ game, settings, seats, keepsMarks: keepsReplay }, seed, sources, onLog);
    } catch (error) {
      trialGame(this.#run, seats.length, seed);
      throw error;
    }
  }
}

/** Stands in for a bot that does not load. */
function absentBot(reason: string): PlayerSource {
  const take = (): Fault => new Fault("load", reason);
  return { createPlayer: () => ({ ask: () => {}, take, end: async () => {} }) };
}
