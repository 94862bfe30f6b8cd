import pLimit from "p-limit";
import { type BotFile, speaksLines } from "../bots/bot_file.ts";
import { listBots } from "../bots/catalog.ts";
import { type BotLoader, BotLoadError, type LaunchOptions, type LoadedBot } from "../bots/load.ts";
import type { BotFacts } from "../bots/running_bot.ts";
import type { TrustedSandbox } from "../bots/trusted/mod.ts";
import { asUsageError, UsageError, withContext } from "../core/refusal.ts";
import { checkSeats, readParams } from "../engine/params.ts";
import type { Game } from "../games/game.ts";

/** The bots of a run without a screen, by index, and what is known of each. */
export class BotPool implements Disposable {
  readonly files: BotFile[];
  readonly loader: BotLoader;
  readonly options: LaunchOptions;
  /** The bots that could be started when they were last tried. If one fails, it is retried. */
  readonly working = new Set<BotFile>();
  /** The processes of `--trusted` that wait for the next schedule. */
  readonly trustedSandboxes: TrustedSandbox[] = [];
  /** For a variant of a module, the bot whose instances play its games. */
  readonly #originals = new Map<BotFile, BotFile>();
  readonly #facts = new Map<BotFile, BotFacts | BotLoadError>();
  readonly #unused = new Map<BotFile, LoadedBot>();

  constructor(files: readonly BotFile[], loader: BotLoader) {
    this.files = files.map((file) => ({ ...file }));
    this.loader = loader;
    this.options = loader.options;
  }

  /**
   * Loads each bot that is not known yet, and returns what came of it. With `atOnce`, no more than
   * that many are loaded at a time, none is kept for the first game, and no program is started.
   */
  async survey(atOnce?: number): Promise<(BotFacts | BotLoadError)[]> {
    const unknown = this.files.filter((file) => !this.#facts.has(file));
    await forEachAtOnce(unknown, atOnce ?? Infinity, (file) => this.#learn(file, !atOnce));
    return this.files.map((file) => this.#facts.get(file)!);
  }

  /** Loads every bot, and returns the game that they all play. */
  async identify(): Promise<Game> {
    await this.survey();
    const games = this.files.map((_, bot) => this.factsOf(bot).game);
    const [game] = games;
    const stranger = games.findIndex((other) => other !== game);
    if (stranger < 0) return game;
    const { label, name } = this.files[stranger];
    const namesake = listBots(game).find((file) => file.name === name);
    throw new UsageError(
      `${this.files[0].label} plays ${game.id}, but ${label} plays ${games[stranger].id}; ` +
        (namesake ? `did you mean ${namesake.label}?` : "see `bot list`"),
    );
  }

  /** Refuses, as wrong usage, a bot that has declared that it plays no games of `count`. */
  checkSeats(count: number): void {
    for (const [bot, { label }] of this.files.entries()) {
      asUsageError(() => checkSeats(label, this.factsOf(bot).seats, count));
    }
  }

  /** Returns what a bot has declared. It must have been surveyed. Throws if it did not load. */
  factsOf(bot: number): BotFacts {
    const facts = this.#facts.get(this.files[bot])!;
    if (facts instanceof BotLoadError) throw facts;
    return facts;
  }

  /**
   * Adds `file`, which differs from the bot `original` only in its parameters. A module starts each
   * game afresh, so its variants need no loading, and share its instances.
   */
  addVariant(file: BotFile, original: number): void {
    this.files.push(file);
    const facts = this.factsOf(original);
    const { paramTypes } = facts;
    if (paramTypes === undefined) return;
    const read = (): BotFacts["params"] => readParams(paramTypes, file.params ?? {});
    this.#facts.set(file, { ...facts, params: asUsageError(() => withContext(file.label, read)) });
    this.#originals.set(file, this.files[original]);
  }

  /** The bot whose instances play the games of `bot`. It is `bot`, unless that is a variant. */
  originalOf(bot: number): number {
    const original = this.#originals.get(this.files[bot]);
    return original === undefined ? bot : this.files.indexOf(original);
  }

  /** Returns an instance of `bot` that has played nothing yet. */
  async take(bot: number): Promise<LoadedBot> {
    const file = this.files[bot];
    const unused = this.#unused.get(file);
    this.#unused.delete(file);
    return unused ?? await this.loader.load(file);
  }

  /** Takes `file` out, with all that is known of it. The bots after it get new indices. */
  remove(file: BotFile): void {
    if (this.files.includes(file)) this.files.splice(this.files.indexOf(file), 1);
    this.#unused.get(file)?.close();
    for (const known of [this.#unused, this.#facts, this.#originals, this.working]) {
      known.delete(file);
    }
    if (!this.files.some(({ path }) => path === file.path)) this.loader.forget(file);
  }

  /** Ends every process that no game is using. */
  [Symbol.dispose](): void {
    this.closeInstances();
    for (const sandbox of this.trustedSandboxes.splice(0)) sandbox[Symbol.dispose]();
  }

  /** Ends the processes of single bots that no game is using. */
  closeInstances(): void {
    for (const bot of this.#unused.values()) bot.close();
    this.#unused.clear();
    this.loader.sandboxes.clear();
  }

  async #learn(file: BotFile, keepsInstance: boolean): Promise<void> {
    try {
      if (speaksLines(file) && !keepsInstance) {
        return void this.#facts.set(file, await this.loader.describe(file));
      }
      const bot = await this.loader.load(file);
      const { game, name, seats, params, paramTypes } = bot;
      this.#facts.set(file, { game, name, seats, params, paramTypes });
      if (!speaksLines(file)) this.working.add(file);
      if (keepsInstance) this.#unused.set(file, bot);
      else bot.close();
    } catch (error) {
      if (!(error instanceof BotLoadError)) throw error;
      this.#facts.set(file, error);
    }
  }
}

/** Calls `work` for each item, `atOnce` at a time. All calls have settled before an error is thrown. */
export async function forEachAtOnce<T>(
  items: readonly T[],
  atOnce: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const limit = pLimit(atOnce);
  for (const call of await Promise.allSettled(items.map((item) => limit(work, item)))) {
    if (call.status === "rejected") throw call.reason;
  }
}
