import { type AnyBot, loadSeeded, seededRandom } from "../../../engine/bot_runner.ts";
import type { Fault } from "../../../engine/player.ts";
import type { Script } from "../protocol.ts";
import type { GuardedHost } from "./host.ts";

/** By specifier, such as `botcade/snake`: a function that returns that module. */
export type Libraries = Readonly<Record<string, () => unknown>>;

/** A bot's bundle is one such function, which runs all of the bot's modules. */
type ModuleFunction = (
  require: (specifier: string) => unknown,
  setDefaultExport: (bot: unknown) => void,
) => Promise<void>;

/** A game of this much thinking is worth optimising the bot's code for afresh. */
const LONG_GAME_MS = 20;

/** A bot's module, which can be run again and again, each time from its initial state. */
export class BotModule {
  readonly #script: Script;
  readonly #host: GuardedHost;
  readonly #libraries: Libraries;
  #run: ModuleFunction | string | null = null;
  #needsNewFunction = false;

  constructor(script: Script, host: GuardedHost, libraries: Libraries) {
    this.#script = script;
    this.#host = host;
    this.#libraries = libraries;
  }

  /**
   * Calling the same function again keeps V8's optimised code, which short games need. But each call
   * makes new classes, and code that has met many of them runs five times as slowly. So once a bot
   * with classes has thought for long in a game, it gets a new function for every game.
   */
  noteThinking(gameMs: number): void {
    this.#needsNewFunction ||= gameMs > LONG_GAME_MS && /\bclass\b/.test(this.#script.code);
  }

  load(): Promise<AnyBot | Fault> {
    const { code, name } = this.#script;
    if (this.#run === null || this.#needsNewFunction) {
      this.#run = this.#host.evaluate(code, name) as ModuleFunction | string;
    }
    const run = this.#run;
    Math.random = seededRandom;
    return loadSeeded(async () => {
      if (typeof run === "string") throw run;
      let bot: unknown;
      await run((specifier) => this.#require(specifier), (exported) => bot = exported);
      return bot;
    });
  }

  #require(specifier: string): unknown {
    if (Object.hasOwn(this.#libraries, specifier)) return this.#libraries[specifier]();
    if (/^[./]|^file:/.test(specifier)) {
      throw new Error(`${specifier} cannot be imported by a computed name; write the name out`);
    }
    return this.#host.getBuiltin(specifier);
  }
}
