import { describeFault, type Recipe, repeatCommand } from "../app/fault_report.ts";
import type { Lane } from "../arena/schedule.ts";
import { Refusal, UsageError } from "../core/refusal.ts";
import type { Settings } from "../core/settings.ts";
import type { Game } from "../games/game.ts";
import { LoadFailure, type LogSink, noTiming, type Timing } from "../match/contestant.ts";
import { Match, type MatchResult } from "../match/match.ts";
import { type BotFile, type LaunchOptions, loadBot, type LoadedBot } from "../store/bots.ts";
import { asUsage } from "./flags.ts";
import type { Output } from "./output.ts";

/** What a bot may print on stderr in one game, in characters. */
const LOG_BUDGET = 50_000;

/** One game to be played: its seed, and by seat the index of the bot. */
export interface Fixture {
  seed: number;
  bots: readonly number[];
}

export interface Played extends Fixture {
  result: MatchResult;
  timings: Timing[];
}

/** A bot that could not be loaded, which ends a run. */
export class Unloadable extends Refusal {
  constructor(readonly bot: number, readonly file: BotFile, readonly reason: string) {
    super(`${file.label} cannot be loaded: ${reason}`);
  }
}

/** Starts bots' processes for a run without a screen. The first of each tells what it plays. */
export class Stable implements Disposable {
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
    throw new UsageError(
      `${first.file.label} plays ${first.game.id}, but ${stranger.file.label} plays ${stranger.game.id}`,
    );
  }

  /** The game of a bot that did load, if one did. */
  get knownGame(): Game | undefined {
    return this.#unused.values().next().value?.game;
  }

  /** A process that has played nothing yet. */
  async take(bot: number): Promise<LoadedBot> {
    const unused = this.#unused.get(bot);
    this.#unused.delete(bot);
    try {
      return unused ?? await loadBot(this.files[bot], this.options);
    } catch (error) {
      throw error instanceof LoadFailure
        ? new Unloadable(bot, this.files[bot], error.message)
        : error;
    }
  }

  [Symbol.dispose](): void {
    for (const { contestant } of this.#unused.values()) contestant.close();
    this.#unused.clear();
  }
}

/** Games between bots with no screen, and what is said of each. */
export class BotRun {
  faulted = false;
  readonly game: Game;
  readonly #settings: Settings;
  readonly #stable: Stable;
  readonly #output: Output;

  constructor(game: Game, settings: Settings, stable: Stable, output: Output) {
    this.game = game;
    this.#settings = settings;
    this.#stable = stable;
    this.#output = output;
  }

  /** A lane keeps its processes from one game to the next, each for one bot in one seat. */
  lane(fixtureAt: (index: number) => Fixture): Lane<Played> {
    const kept = new Map<string, LoadedBot>();
    const close = (): void => kept.forEach(({ contestant }) => contestant.close());
    return {
      play: async (index: number): Promise<Played> => {
        const fixture = fixtureAt(index);
        const bots = await Promise.all(fixture.bots.map(async (bot, seat) => {
          const key = `${bot} ${seat}`;
          if (!kept.has(key)) kept.set(key, await this.#stable.take(bot));
          return kept.get(key)!;
        }));
        return await this.#play(fixture, bots);
      },
      [Symbol.dispose]: close,
    };
  }

  recipe({ seed, bots }: Fixture): Recipe {
    const { files, options: { moveMs } } = this.#stable;
    const labels = bots.map((bot) => files[bot].label);
    return { game: this.game, settings: this.#settings, bots: labels, seed, moveMs };
  }

  /** The line of JSON for one game. */
  json(played: Fixture & { result: MatchResult }): object {
    const { seed, bots } = this.recipe(played);
    return { game: this.game.id, seed, bots, ...played.result };
  }

  /** Says on stderr what went wrong in a game, if anything did. */
  noteFault(played: Fixture & { result: MatchResult }): void {
    const { fault } = played.result;
    if (fault === undefined) return;
    this.faulted = true;
    const recipe = this.recipe(played);
    this.#output.warn(
      describeFault(recipe.bots[fault.seat], recipe.seed, fault),
      `  Repeat it with: ${repeatCommand(recipe)}`,
    );
  }

  async #play(fixture: Fixture, bots: readonly LoadedBot[]): Promise<Played> {
    const { rules } = this.game;
    const { seed } = fixture;
    const options = rules.parseOptions(this.#settings);
    const state = asUsage(() => rules.start(options, seed, bots.map(() => "bot")));
    const timings = bots.map(noTiming);
    const players = bots.map(({ contestant, name }, seat) =>
      contestant.engage({ rules, seed, log: this.#logFor(name, seed), timing: timings[seat] })
    );
    return { ...fixture, timings, result: await new Match(rules, state, players).run() };
  }

  #logFor(name: string, seed: number): LogSink {
    let budget = LOG_BUDGET;
    return (step, text) => {
      if (budget <= 0) return;
      const line = `[${name}, seed ${seed}, step ${step}] ${text}`;
      budget -= line.length;
      this.#output.warn(
        line,
        ...(budget <= 0 ? [`[${name}] the rest of this game's log is cut`] : []),
      );
    };
  }
}
