import { MachineFailure, reasonOf, Refusal, UsageError } from "../core/refusal.ts";
import type { Params } from "../engine/bot.ts";
import { guessParams } from "../engine/params.ts";
import type { Player, PlayerContext, PlayerSource } from "../engine/player.ts";
import { tidyName } from "../formats/names.ts";
import { DEFAULT_GAME } from "../games/mod.ts";
import { type BotFile, kindOfBot, nameOf, speaksLines } from "./bot_file.ts";
import { lacksSandbox } from "./catalog.ts";
import { contentId } from "./content_id.ts";
import { compileBot, type CompiledBot } from "./module/compile.ts";
import { botRuntime } from "./module/instance.ts";
import { launchModule } from "./module/mod.ts";
import { launchProgram, type Program } from "./program/mod.ts";
import { ProgramProcess } from "./program/program_process.ts";
import { whyNoSandbox } from "./project/bubblewrap.ts";
import { type BuiltProject, prepareProject, programOf } from "./project/mod.ts";
import { RemotePlayer } from "./remote_player.ts";
import type { RunningBot, RunOptions } from "./running_bot.ts";
import { SandboxPool } from "./sandbox/sandbox_pool.ts";

export interface LaunchOptions extends RunOptions {
  dataFolder: string;
  /** Called for a bot that is about to run without a sandbox. */
  warn?(line: string): void;
}

/** A running bot of any kind, ready to take a seat. */
export interface LoadedBot extends RunningBot, PlayerSource {
  file: BotFile;
  /** Its alias, or else the name that it gives itself, or else its file's. */
  name: string;
  createPlayer(context: PlayerContext, params?: Params): Player;
}

export class BotLoadError extends Refusal {
  constructor(readonly file: BotFile, readonly reason: string) {
    super(`${file.label} cannot be loaded: ${reason}`);
  }
}

/**
 * Starts bots for one run. A bot is read once, so a save during the run changes nothing, and the
 * sandboxes that one bot has finished with serve the next.
 */
export class BotLoader implements Disposable {
  readonly options: LaunchOptions;
  readonly sandboxes = new SandboxPool();
  readonly #compiled = new Map<string, Promise<CompiledBot>>();
  readonly #built = new Map<string, Promise<BuiltProject>>();

  constructor(options: LaunchOptions) {
    this.options = options;
  }

  /** Bundles a module into its script, and runs none of it. Throws as `load` does. */
  compile(file: BotFile): Promise<CompiledBot> {
    return this.#compiled.getOrInsertComputed(
      keyOf(file),
      () => compileBot(file, this.options.dataFolder),
    )
      .catch((error) => blame(file, error));
  }

  /** Copies and builds a project. Throws as `load` does. */
  #build(file: BotFile): Promise<BuiltProject> {
    return this.#built.getOrInsertComputed(keyOf(file), () => this.#prepare(file))
      .catch((error) => blame(file, error));
  }

  /** Returns a hash of the files of a module or a project, and of `facts`. */
  async contentId(file: BotFile, facts: unknown = null): Promise<string> {
    return kindOfBot(file) === "module"
      ? await contentId((await this.compile(file)).files.values(), facts)
      : await contentId([], [(await this.#build(file)).contentId, facts]);
  }

  /** Describes a program or a project without starting it. Throws as `load` does. */
  async describe(file: BotFile): Promise<Program> {
    const { command, game = DEFAULT_GAME, params = {} } = file;
    if (command !== undefined) {
      const start = (): ProgramProcess => new ProgramProcess(command);
      return { game, name: null, seats: null, params: guessParams(params), start };
    }
    return await this.#build(file).then((built) => programOf(built, { ...file, game }))
      .catch((error) => blame(file, error));
  }

  /** Throws a `BotLoadError`, or for a parameter that the bot lacks, a `UsageError`. */
  async load(file: BotFile): Promise<LoadedBot> {
    const bot = await this.#launch(file).catch((error) => blame(file, error));
    const { name, createTransport } = bot;
    return {
      ...bot,
      file,
      name: tidyName(file.alias ?? (name || file.name)),
      createPlayer: (context, given) => new RemotePlayer(createTransport(context, given), context),
    };
  }

  /** Frees what was read of `file`. If it is loaded again, it is read again. */
  forget(file: BotFile): void {
    for (const cache of [this.#compiled, this.#built]) cache.delete(keyOf(file));
  }

  [Symbol.dispose](): void {
    this.sandboxes[Symbol.dispose]();
  }

  #prepare(file: BotFile): Promise<BuiltProject> {
    if (lacksSandbox(file) && file.mayRunUnsandboxed) {
      this.options.warn?.(
        `${nameOf(file)} runs with all your rights, since there is no sandbox: ${whyNoSandbox()}.`,
      );
    }
    return prepareProject(file, this.options.dataFolder);
  }

  async #launch(file: BotFile): Promise<RunningBot> {
    const { path, game = DEFAULT_GAME, params = {} } = file;
    const { options, sandboxes } = this;
    if (speaksLines(file)) return launchProgram(await this.describe(file), options);
    if (kindOfBot(file) === "server") {
      // The client is imported only now, since node:http would slow every start.
      const { connectServer } = await import("./http/mod.ts");
      return await connectServer(new URL(path), options, game);
    }
    sandboxes.warmUp();
    const [compiled] = await Promise.all([this.compile(file), botRuntime()]);
    return await launchModule(compiled, params, sandboxes, options);
  }
}

/** Loads one bot, from its files as they are now. */
export async function loadBot(file: BotFile, options: LaunchOptions): Promise<LoadedBot> {
  const loader = new BotLoader(options);
  try {
    const bot = await loader.load(file);
    return {
      ...bot,
      close(): void {
        loader[Symbol.dispose]();
        bot.close();
      },
    };
  } catch (error) {
    loader[Symbol.dispose]();
    throw error;
  }
}

/** The key in the caches. Two bots with one key are read, checked and built alike. */
function keyOf({ path, isGeneric, name, otherEntries, mayRunUnsandboxed }: BotFile): string {
  return JSON.stringify([path, isGeneric && name, !otherEntries, mayRunUnsandboxed ?? false]);
}

/** Throws `error` with the bot's label in it, unless the machine has failed. */
function blame(file: BotFile, error: unknown): never {
  if (error instanceof MachineFailure || error instanceof BotLoadError) throw error;
  if (!(error instanceof UsageError)) throw new BotLoadError(file, reasonOf(error));
  const isNamed = error.message.startsWith(`${file.label}: `);
  throw isNamed ? error : new UsageError(`${file.label}: ${error.message}`);
}
