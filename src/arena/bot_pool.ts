import { Refusal, UsageError } from "../core/refusal.ts";
import type { Game } from "../games/game.ts";
import { GAMES } from "../games/mod.ts";
import { LoadFailure } from "../engine/contestant.ts";
import {
  type BotFile,
  type LaunchOptions,
  listBots,
  loadBot,
  type LoadedBot,
} from "../bots/catalog.ts";

/** A bot that could not be loaded, which ends a run. */
export class BotLoadError extends Refusal {
  constructor(readonly bot: number, readonly file: BotFile, readonly reason: string) {
    super(`${file.label} cannot be loaded: ${reason}`);
  }
}

/** Starts bots' processes for a run without a screen. The first of each tells what it plays. */
export class BotPool implements Disposable {
  readonly files: BotFile[];
  readonly options: LaunchOptions;
  readonly #unused = new Map<number, LoadedBot>();

  constructor(files: readonly BotFile[], options: LaunchOptions) {
    this.files = [...files];
    this.options = options;
  }

  /** Loads every bot, and returns the game that they all play. */
  async identify(): Promise<Game> {
    const loads = await Promise.allSettled(this.files.map((_, bot) => this.take(bot)));
    loads.forEach((load, bot) => load.status === "fulfilled" && this.#unused.set(bot, load.value));
    for (const load of loads) if (load.status === "rejected") throw load.reason;
    const [first, ...others] = this.#unused.values();
    const stranger = others.find(({ game }) => game !== first.game);
    if (stranger === undefined) return first.game;
    const namesake = listBots(first.game).find(({ name }) => name === stranger.file.name);
    throw new UsageError(
      `${first.file.label} plays ${first.game.id}, but ${stranger.file.label} plays ` +
        `${stranger.game.id}; ${namesake ? `did you mean ${namesake.label}?` : "see `bot list`"}`,
    );
  }

  /** The line of JSON for the game that a bot's failure to load has prevented. */
  loadFault(seed: number, { bot, file, reason }: BotLoadError): object {
    const [loaded] = this.#unused.values();
    const byFolder = GAMES.find(({ id }) => file.path.split(/[\\/]/).at(-2) === id);
    return {
      game: (loaded?.game ?? byFolder ?? GAMES[0]).id,
      seed,
      bots: this.files.map(({ label }) => label),
      steps: 0,
      scores: this.files.map(() => 0),
      winner: loaded !== undefined && this.files.length === 2 ? 1 - bot : null,
      end: "fault",
      fault: { seat: bot, kind: "load", step: 0, message: reason },
    };
  }

  /** A process that has played nothing yet. */
  async take(bot: number): Promise<LoadedBot> {
    const unused = this.#unused.get(bot);
    this.#unused.delete(bot);
    try {
      return unused ?? await loadBot(this.files[bot], this.options);
    } catch (error) {
      throw error instanceof LoadFailure
        ? new BotLoadError(bot, this.files[bot], error.message)
        : error;
    }
  }

  [Symbol.dispose](): void {
    for (const { contestant } of this.#unused.values()) contestant.close();
    this.#unused.clear();
  }
}
