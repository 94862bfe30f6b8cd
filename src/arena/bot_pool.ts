import { type BotFile, listBots } from "../bots/catalog.ts";
import { BotLoadError, type LaunchOptions, loadBot, type LoadedBot } from "../bots/load.ts";
import { UsageError } from "../core/refusal.ts";
import type { Game } from "../games/game.ts";

/** Starts bots' processes for a run without a screen. The first of each tells what it plays. */
export class BotPool implements Disposable {
  readonly files: BotFile[];
  readonly options: LaunchOptions;
  /** What the first bot that has loaded plays. */
  knownGame: Game | null = null;
  /** By bot, why it could not be loaded. */
  readonly loadErrors = new Map<number, BotLoadError>();
  readonly #unused = new Map<number, LoadedBot>();

  constructor(files: readonly BotFile[], options: LaunchOptions) {
    this.files = [...files];
    this.options = options;
  }

  /** Loads every bot, and returns the game that they all play. */
  async identify(): Promise<Game> {
    const loads = await Promise.allSettled(this.files.map((_, bot) => this.take(bot)));
    for (const [bot, load] of loads.entries()) {
      if (load.status === "fulfilled") this.#unused.set(bot, load.value);
      else if (load.reason instanceof BotLoadError) this.loadErrors.set(bot, load.reason);
    }
    const [first, ...others] = this.#unused.values();
    this.knownGame = first?.game ?? null;
    for (const load of loads) if (load.status === "rejected") throw load.reason;
    const stranger = others.find(({ game }) => game !== first.game);
    if (stranger === undefined) return first.game;
    const namesake = listBots(first.game).find(({ name }) => name === stranger.file.name);
    throw new UsageError(
      `${first.file.label} plays ${first.game.id}, but ${stranger.file.label} plays ` +
        `${stranger.game.id}; ${namesake ? `did you mean ${namesake.label}?` : "see `bot list`"}`,
    );
  }

  /** A process that has played nothing yet. */
  async take(bot: number): Promise<LoadedBot> {
    const unused = this.#unused.get(bot);
    this.#unused.delete(bot);
    return unused ?? await loadBot(this.files[bot], this.options);
  }

  [Symbol.dispose](): void {
    for (const bot of this.#unused.values()) bot.close();
    this.#unused.clear();
  }
}
