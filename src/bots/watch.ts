import { Refusal, UsageError } from "../core/refusal.ts";
import { Watcher } from "../platform/watcher.ts";
import { type BotFile, filesNamedBy, kindOfBot } from "./bot_file.ts";
import { compileBot } from "./module/compile.ts";
import { pathsToWatch } from "./project/freeze.ts";

/** `--watch`: tells when a bot, or a file that it imports, has been saved. */
export class BotWatch implements Disposable {
  readonly #files: readonly BotFile[];
  readonly #dataFolder: string;
  readonly #watcher = new Watcher(() => void this.#saved());
  #listener: (() => void) | null = null;
  #savedMeanwhile = false;

  private constructor(files: readonly BotFile[], dataFolder: string) {
    this.#files = files;
    this.#dataFolder = dataFolder;
  }

  static async start(bots: readonly BotFile[], dataFolder: string): Promise<BotWatch> {
    const files = bots.filter((bot) =>
      ["module", "project"].includes(kindOfBot(bot)) || filesNamedBy(bot).length > 0
    );
    if (files.length === 0) throw new UsageError("--watch needs a bot that is a file");
    const watch = new BotWatch(files, dataFolder);
    await watch.#follow();
    return watch;
  }

  listen(listener: () => void): void {
    this.#listener = listener;
  }

  /** Waits for the next save. It returns at once if there has been one since the last call. */
  async nextSave(): Promise<void> {
    if (!this.#savedMeanwhile) await new Promise<void>((resolve) => this.listen(resolve));
    this.#listener = null;
    this.#savedMeanwhile = false;
  }

  [Symbol.dispose](): void {
    this.#watcher[Symbol.dispose]();
  }

  async #saved(): Promise<void> {
    await this.#follow();
    this.#savedMeanwhile = this.#listener === null;
    this.#listener?.();
  }

  /** Watches the bots' files anew, since a save may have added an import. */
  async #follow(): Promise<void> {
    for (const file of this.#files) {
      for (const path of await this.#pathsOf(file)) this.#watcher.add(path);
    }
  }

  async #pathsOf(file: BotFile): Promise<string[]> {
    if (kindOfBot(file) === "project") return [file.path, ...pathsToWatch(file)];
    if (kindOfBot(file) !== "module") return filesNamedBy(file);
    // The file is watched at once, so that a save during its compiling is not missed.
    this.#watcher.add(file.path);
    try {
      return [...(await compileBot(file, this.#dataFolder)).files.keys()];
    } catch (error) {
      // A refusal is ignored here, since the game that follows will report it.
      if (error instanceof Refusal) return [];
      throw error;
    }
  }
}
