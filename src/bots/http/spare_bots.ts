import { Refusal } from "../../core/refusal.ts";
import type { LoadedBot } from "../load.ts";

/** At most this many idle processes are kept. */
const MOST_SPARES = 8;

/**
 * A pool of processes of one bot. One is always kept ready, since starting it would cost a game a
 * move.
 */
export class SpareBots implements AsyncDisposable {
  readonly #load: () => Promise<LoadedBot>;
  readonly #spares: Promise<LoadedBot | Refusal>[];
  #isClosed = false;

  constructor(first: LoadedBot, load: () => Promise<LoadedBot>) {
    this.#spares = [Promise.resolve(first)];
    this.#load = load;
  }

  /** Starts processes for `games` games, since one is slow to start while other bots are thinking. */
  async prepare(games: number): Promise<void> {
    while (this.#spares.length < Math.min(games, MOST_SPARES)) this.#spares.push(this.#start());
    await Promise.all(this.#spares);
  }

  /** Takes the process that played last, whose code is compiled by now. */
  take(): Promise<LoadedBot | Refusal> {
    const taken = this.#spares.pop() ?? this.#start();
    if (this.#spares.length === 0 && !this.#isClosed) this.#spares.push(this.#start());
    return taken;
  }

  giveBack(bot: LoadedBot): void {
    if (this.#isClosed || this.#spares.length >= MOST_SPARES) bot.close();
    else this.#spares.push(Promise.resolve(bot));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isClosed = true;
    for (const spare of await Promise.all(this.#spares.splice(0))) {
      if (!(spare instanceof Refusal)) spare.close();
    }
  }

  #start(): Promise<LoadedBot | Refusal> {
    return this.#load().catch((error) => error instanceof Refusal ? error : Promise.reject(error));
  }
}
