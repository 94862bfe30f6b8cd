import { type BotFile, filesNamedBy, kindOf, listBots } from "../bots/catalog.ts";
import { contentId } from "../bots/content_id.ts";
import { FrozenSources } from "../bots/freeze.ts";
import { BotLoadError, type LaunchOptions, loadBot, type LoadedBot } from "../bots/load.ts";
import { findSources, type Sources } from "../bots/sandbox/sources.ts";
import { reasonOf, UsageError } from "../core/refusal.ts";
import type { Game } from "../games/game.ts";
import { OutOfHandles } from "../platform/files.ts";

/** What a bot has said of itself when it loaded. */
export type BotFacts = Pick<LoadedBot, "game" | "name" | "seats" | "params">;

/**
 * Starts bots' processes for a run without a screen. Every process of a module loads the copy that
 * was made for its first.
 */
export class BotPool implements Disposable {
  readonly files: BotFile[];
  readonly options: LaunchOptions;
  /** What the first bot that has loaded plays. */
  knownGame: Game | null = null;
  /** By bot, why it could not be loaded. */
  readonly loadErrors = new Map<number, BotLoadError>();
  readonly #frozen = new FrozenSources();
  readonly #sources = new Map<BotFile, Promise<Sources>>();
  readonly #facts = new Map<BotFile, BotFacts | BotLoadError>();
  readonly #unused = new Map<BotFile, LoadedBot>();

  constructor(files: readonly BotFile[], options: LaunchOptions) {
    this.files = files.map((file) => ({ ...file }));
    this.options = options;
  }

  /**
   * Loads each bot that is not known yet, and returns what came of it. With `atOnce`, no more than
   * that many processes run, and none is kept for the first game.
   */
  async survey(atOnce?: number): Promise<(BotFacts | BotLoadError)[]> {
    const unknown = this.files.filter((file) => !this.#facts.has(file));
    const loadEach = async (): Promise<void> => {
      for (let file; (file = unknown.shift()) !== undefined;) {
        await this.#learn(file, atOnce === undefined);
      }
    };
    const loads = Array.from({ length: atOnce ?? unknown.length }, loadEach);
    for (const load of await Promise.allSettled(loads)) {
      if (load.status === "rejected") throw load.reason;
    }
    return this.files.map((file) => this.#facts.get(file)!);
  }

  /** Loads every bot, and returns the game that they all play. */
  async identify(): Promise<Game> {
    for (const [bot, facts] of (await this.survey()).entries()) {
      if (facts instanceof BotLoadError) this.loadErrors.set(bot, facts);
      else this.knownGame ??= facts.game;
    }
    for (const error of this.loadErrors.values()) throw error;
    const game = this.knownGame!;
    const stranger = this.files.findIndex((_, bot) => this.factsOf(bot).game !== game);
    if (stranger < 0) return game;
    const { label, name } = this.files[stranger];
    const namesake = listBots(game).find((file) => file.name === name);
    throw new UsageError(
      `${this.files[0].label} plays ${game.id}, but ${label} plays ` +
        `${this.factsOf(stranger).game.id}; ` +
        (namesake ? `did you mean ${namesake.label}?` : "see `bot list`"),
    );
  }

  /** For a bot that has been identified. */
  factsOf(bot: number): BotFacts {
    const facts = this.#facts.get(this.files[bot])!;
    if (facts instanceof BotLoadError) throw facts;
    return facts;
  }

  /** The copy of a module's files. Undefined for a program or a server. */
  sourcesOf(file: BotFile): Promise<Sources> | undefined {
    if (kindOf(file) !== "module") return undefined;
    if (!this.#sources.has(file)) this.#sources.set(file, this.#freeze(file));
    return this.#sources.get(file);
  }

  /** What a results file knows the bot by. */
  async idOf(bot: number): Promise<string> {
    const [file, { params }] = [this.files[bot], this.factsOf(bot)];
    const sortedParams = Object.entries(params).sort(([a], [b]) => a < b ? -1 : 1);
    const sources = await this.sourcesOf(file);
    return sources === undefined
      ? await contentId(filesNamedBy(file), [sortedParams, file.command ?? file.path])
      : await contentId([...new Set([sources.entry, ...sources.files])], [sortedParams]);
  }

  /** A process that has played nothing yet. */
  async take(bot: number): Promise<LoadedBot> {
    const file = this.files[bot];
    const unused = this.#unused.get(file);
    this.#unused.delete(file);
    return unused ?? await this.#load(file);
  }

  closeUnused(): void {
    for (const bot of this.#unused.values()) bot.close();
    this.#unused.clear();
  }

  [Symbol.dispose](): void {
    this.closeUnused();
    this.#frozen[Symbol.dispose]();
  }

  async #learn(file: BotFile, keepsProcess: boolean): Promise<void> {
    try {
      const bot = await this.#load(file);
      const { game, name, seats, params } = bot;
      this.#facts.set(file, { game, name, seats, params });
      if (keepsProcess) this.#unused.set(file, bot);
      else bot.close();
    } catch (error) {
      if (!(error instanceof BotLoadError)) throw error;
      this.#facts.set(file, error);
    }
  }

  async #load(file: BotFile): Promise<LoadedBot> {
    return await loadBot(file, this.options, await this.sourcesOf(file));
  }

  async #freeze(file: BotFile): Promise<Sources> {
    try {
      return this.#frozen.add(await findSources(file.path, this.options.dataFolder));
    } catch (error) {
      throw error instanceof OutOfHandles ? error : new BotLoadError(file, reasonOf(error));
    }
  }
}
