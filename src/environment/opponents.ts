/** Loads the bots that sit in the games of a training environment. */

import type { BotFile } from "../bots/bot_file.ts";
import { isBundled } from "../bots/catalog.ts";
import { loadInProcess } from "../bots/in_process.ts";
import type { BotLoader, LoadedBot } from "../bots/load.ts";
import { ensure } from "../core/schema.ts";
import { checkSeats } from "../engine/params.ts";
import type { PlayerSource } from "../engine/player.ts";
import type { Game } from "../games/game.ts";

/** A bot that is not Botcade's own needs a process in each game, and each of those takes memory. */
const MOST_PROCESSES = 64;

export class Opponents implements Disposable {
  readonly #loader: BotLoader;
  readonly #running: LoadedBot[] = [];

  constructor(loader: BotLoader) {
    this.#loader = loader;
  }

  /** Whether any bot runs outside this process. */
  get areRemote(): boolean {
    return this.#running.length > 0;
  }

  /** Returns the bots by game and then by seat. `files` is by seat, and its nulls stay null. */
  async load(
    game: Game,
    files: readonly (BotFile | null)[],
    games: number,
  ): Promise<(PlayerSource | null)[][]> {
    const remote = files.filter((file) => file !== null && !isBundled(game, file));
    ensure(
      remote.length * games <= MOST_PROCESSES,
      `${remote[0]?.label} needs a process in each game, and at most ${MOST_PROCESSES} are ` +
        "started; use fewer games, or give a policy as a function",
    );
    const byGame = Array.from({ length: games }, (): (PlayerSource | null)[] => []);
    for (const file of files) {
      const shared = file !== null && isBundled(game, file)
        ? await loadInProcess(file, game, this.#loader)
        : null;
      for (const seats of byGame) {
        const bot = file && (shared ?? await this.#launch(file));
        seats.push(bot);
        if (file === null || bot === null) continue;
        ensure(bot.game.id === game.id, `${file.label} plays ${bot.game.id}, not ${game.id}`);
        checkSeats(file.label, bot.seats, files.length);
      }
    }
    return byGame;
  }

  [Symbol.dispose](): void {
    for (const bot of this.#running.splice(0)) bot.close();
  }

  async #launch(file: BotFile): Promise<LoadedBot> {
    const bot = await this.#loader.load(file);
    this.#running.push(bot);
    return bot;
  }
}
