import { BotLoadError, type LoadedBot } from "../bots/load.ts";
import { asUsage } from "../core/refusal.ts";
import { Fault, type PlayerSource } from "../engine/player.ts";
import { type StartedMatch, startMatch } from "../engine/start_match.ts";
import type { Game } from "../games/game.ts";
import type { FinishedGame, GameOrder, Referee, Run } from "./runner.ts";

interface BotProcess {
  bot: number;
  loaded: LoadedBot;
  /** The highest seed that it has seen. */
  seed: number;
}

/** Gives each seat a process. One is kept for its bot's next game, unless it may know the seed. */
export class SandboxReferee implements Referee {
  readonly #run: Run;
  #processes: BotProcess[] = [];

  constructor(run: Run) {
    this.#run = run;
  }

  async *play(orders: readonly GameOrder[]): AsyncIterable<FinishedGame> {
    for (const order of orders) {
      const { match, thinkingTimes, recording } = this.#start(order, await this.#seat(order));
      yield { result: await match.run(), thinkingTimes, recording };
    }
  }

  [Symbol.dispose](): void {
    for (const { loaded } of this.#processes.splice(0)) loaded.close();
  }

  #seat({ bots, seed }: GameOrder): Promise<PlayerSource[]> {
    const kept = bots.map((bot) => {
      const at = this.#processes.findIndex((process) => process.bot === bot && process.seed < seed);
      return at < 0 ? undefined : this.#processes.splice(at, 1)[0].loaded;
    });
    this[Symbol.dispose]();
    return Promise.all(bots.map(async (bot, seat) => {
      try {
        const loaded = kept[seat] ?? await this.#run.pool.take(bot);
        this.#processes.push({ bot, loaded, seed });
        return loaded;
      } catch (error) {
        if (error instanceof BotLoadError) return absentBot(error.reason);
        throw error;
      }
    }));
  }

  /** Options that allow no such game are wrong usage. A bot's process that cannot start is not. */
  #start(order: GameOrder, sources: readonly PlayerSource[]): StartedMatch<Game> {
    const { game, settings } = this.#run;
    const { seed, seats, keepsReplay, onLog } = order;
    try {
      return startMatch({ game, settings, seats, keepsMarks: keepsReplay }, seed, sources, onLog);
    } catch (error) {
      asUsage(() => game.start(settings, seed, seats.map(() => "bot")));
      throw error;
    }
  }
}

/** A bot that has loaded once and now fails to loses this game, and the run goes on. */
function absentBot(reason: string): PlayerSource {
  const take = (): Fault => new Fault("load", reason);
  return { createPlayer: () => ({ ask: () => {}, take, end: async () => {} }) };
}
