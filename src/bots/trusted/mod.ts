/** `--trusted`: one sandboxed process that plays whole games, so that no step crosses a pipe. */

import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Refusal } from "../../core/refusal.ts";
import type { Game } from "../../games/game.ts";
import { botModuleUrl, SOURCE_FOLDER } from "../api.ts";
import { Deadline } from "../deadline.ts";
import { START_UP_MS } from "../remote_player.ts";
import { SandboxProcess } from "../sandbox/process.ts";
import { FIRST_MOVE_CODE, GRACE_MS, MESSAGE_PREFIX, type Reply } from "../sandbox/protocol.ts";
import type { Sources } from "../sandbox/sources.ts";
import { TimeBudget } from "../time_budget.ts";
import { type Batch, CALLS, type GameModules, type GameReport } from "./protocol.ts";

/** A report holds a whole replay. */
const MAX_REPORT_LENGTH = 2 ** 26;

function sourceUrl(...path: string[]): string {
  return pathToFileURL(join(SOURCE_FOLDER, ...path)).href;
}

/** The packages that rules import, as plain modules, since the process has no package cache. */
function packageImports(): Record<string, string> {
  const levenshtein = import.meta.resolve("fastest-levenshtein");
  return {
    "valibot": import.meta.resolve("valibot"),
    // In a checkout this names the package's CommonJS file.
    "fastest-levenshtein": levenshtein.replace(/\/mod\.js$/, "/esm/mod.js"),
  };
}

export class TrustedProcess implements Disposable {
  readonly #process: SandboxProcess;
  readonly #deadline = new Deadline(() => this[Symbol.dispose]());
  readonly #reports: GameReport[] = [];
  #isAlive = true;
  #hasStarted = false;
  #firstError: string | null = null;
  #startFailure: string | null = null;
  #awaitedGames = 0;
  #moveLimitMs = 0;
  #onNews: () => void = () => {};

  /** `sources` are those of every bot that may be asked to play. */
  constructor(game: Game, sources: readonly Sources[]) {
    const feed = sourceUrl("games", game.id, "adapters", "mirror_feed.ts");
    const modules: GameModules = {
      rules: sourceUrl("games", game.id, "rules", "mod.ts"),
      mirror: game.mirror === undefined ? null : { mirror: botModuleUrl(game, "mirror"), feed },
    };
    const packages = packageImports();
    const grants = {
      files: [
        ...sources.flatMap(({ files }) => files),
        ...Object.values(packages).map((url) => fileURLToPath(url)),
      ],
      commonJsFiles: sources.flatMap(({ commonJsFiles }) => commonJsFiles),
      imports: Object.assign({}, ...sources.map(({ imports }) => imports)),
      packages,
    };
    const main = [sourceUrl("bots", "trusted", "child", "main.ts"), JSON.stringify(modules)];
    this.#process = new SandboxProcess(grants, main, MAX_REPORT_LENGTH, {
      output: (line) => this.#receive(line),
      error: (line) => this.#firstError ??= line,
      ended: ({ message }) => {
        if (!this.#hasStarted) this.#startFailure = this.#firstError ?? `it ${message}`;
        this[Symbol.dispose]();
      },
    });
  }

  /** Ends early if a bot hangs or ends the process, which is then of no more use. */
  async *play(batch: Batch): AsyncIterable<GameReport> {
    this.#awaitedGames = batch.games.length;
    this.#moveLimitMs = new TimeBudget(batch.limits).limitMs;
    if (this.#isAlive) this.#deadline.set(START_UP_MS);
    this.#process.send(batch);
    while (this.#reports.length > 0 || (this.#isAlive && this.#awaitedGames > 0)) {
      if (this.#reports.length > 0) yield this.#reports.shift()!;
      else await new Promise<void>((resolve) => this.#onNews = resolve);
    }
    if (this.#startFailure !== null) {
      throw new Refusal(`the process for --trusted cannot be started: ${this.#startFailure}`);
    }
  }

  [Symbol.dispose](): void {
    this.#isAlive = false;
    this.#deadline.close();
    this.#process.kill();
    this.#onNews();
  }

  /** The user trusts these bots, so a message's fields are not checked. */
  #receive(line: string): void {
    if (!line.startsWith(MESSAGE_PREFIX)) return;
    this.#hasStarted = true;
    let message: Reply | GameReport;
    try {
      message = JSON.parse(line.slice(MESSAGE_PREFIX.length));
    } catch {
      return this[Symbol.dispose]();
    }
    if (message.type === "ahead") {
      const call = message.moves.charCodeAt(message.moves.length - 1) - FIRST_MOVE_CODE;
      this.#deadline.set((call === CALLS.move ? this.#moveLimitMs : START_UP_MS) + GRACE_MS);
    } else if (message.type === "game") {
      this.#reports.push(message);
      if (--this.#awaitedGames === 0) this.#deadline.clear();
      this.#onNews();
    }
  }
}
