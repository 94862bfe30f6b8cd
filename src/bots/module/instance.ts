import { Fault } from "../../engine/player.ts";
import { loadedGames } from "../../games/mod.ts";
import { botImports, gameUrl, sourceUrl } from "../api.ts";
import { stoppedFault } from "../connection.ts";
import { onFreeCore } from "../cores.ts";
import type { Instance } from "../instance_keeper.ts";
import { ERROR_LINE_LENGTH, LOG_LINE_LENGTH, LOG_LINES_A_MOVE } from "../log_limits.ts";
import type { RunOptions } from "../running_bot.ts";
import { freeInspectorPort } from "../sandbox/inspector.ts";
import { GRACE_MS, type Request } from "../sandbox/protocol.ts";
import type { Progress, Reply } from "../sandbox/replies.ts";
import { runtimeScript } from "../sandbox/runtime_script.ts";
import type { Sandbox, SandboxListener } from "../sandbox/sandbox.ts";
import type { SandboxPool } from "../sandbox/sandbox_pool.ts";
import { slowStartMessage, startLimit } from "../time_budget.ts";
import type { CompiledBot } from "./compile.ts";
import { explainError, withSourceMap, withSourcePlaces } from "./source_places.ts";

const ANSWERS = {
  load: "loaded",
  start: "done",
  move: "action",
  judge: "judged",
  end: "done",
} as const;

type AnswerTo<Type extends keyof typeof ANSWERS> = Extract<Reply, { type: typeof ANSWERS[Type] }>;

/** Takes what a bot says on the way to an answer. */
export interface GameListener {
  ahead(moves: string): void;
  /**
   * Takes a line of the bot's log. `step` is null for one that was not written through `console`.
   */
  log(step: number | null, text: string): void;
  mark(mark: unknown): void;
}

/** The script that runs beside a bot in its sandbox. A game's mirror goes by the game's id. */
export function botRuntime(): Promise<string> {
  const mirrors = loadedGames().filter(({ mirror }) => mirror !== undefined)
    .map((game) => [game.id, gameUrl(game, "bot/mirror.ts")]);
  const libraries = { ...botImports(), ...Object.fromEntries(mirrors) };
  return runtimeScript(sourceUrl("bots", "sandbox", "runtime", "one_bot.ts"), libraries);
}

/** A module that has been loaded into a realm of a sandbox. */
export class ModuleInstance implements Instance, SandboxListener {
  readonly inspectorPort?: number;
  /** What the module has said of itself. */
  facts!: AnswerTo<"load">;
  /** How long it took to load. Each game loads it again before it calls `start`. */
  loadMs = 0;
  readonly #bot: CompiledBot;
  readonly #pool: SandboxPool;
  readonly #options: RunOptions;
  readonly #saidWhileLoading: string[] = [];
  #sandbox: Sandbox | null = null;
  #game: GameListener | null = null;
  #limitMs = 0;
  /** The last error that nothing has caught since the request was sent. */
  #uncaught: string | null = null;

  private constructor(bot: CompiledBot, pool: SandboxPool, options: RunOptions) {
    this.#bot = bot;
    this.#pool = pool;
    this.#options = options;
    this.inspectorPort = options.question?.onInspector && freeInspectorPort();
  }

  static async open(
    bot: CompiledBot,
    pool: SandboxPool,
    options: RunOptions,
  ): Promise<ModuleInstance | Fault> {
    const instance = new ModuleInstance(bot, pool, options);
    const { inspectorPort } = instance;
    const isDebugged = inspectorPort !== undefined;
    const sandbox = await pool.take(
      await botRuntime(),
      bot.isIsolated && !isDebugged,
      inspectorPort,
    );
    instance.#sandbox = sandbox;
    sandbox.listener = instance;
    const script = isDebugged ? withSourceMap(bot) : bot.script;
    const slow = slowStartMessage("load", options);
    const facts = await instance.request({ type: "load", script }, startLimit(options), slow);
    if (facts instanceof Fault) {
      instance.close();
      return new Fault("load", facts.message);
    }
    instance.facts = facts;
    instance.loadMs = sandbox.connection.elapsedMs;
    return instance;
  }

  get isAlive(): boolean {
    return this.#sandbox?.isAlive ?? false;
  }

  listen(game: GameListener): void {
    this.#game = game;
    for (const text of this.#saidWhileLoading.splice(0)) game.log(null, text);
  }

  /** Sends a request. `slow` is the fault's message if it takes longer than `limitMs`. */
  async request<R extends Request>(
    request: R,
    limitMs: number,
    slow: string,
    isUrgent = false,
  ): Promise<AnswerTo<R["type"]> | Fault> {
    const line = JSON.stringify(request);
    this.#limitMs = limitMs + GRACE_MS;
    this.#uncaught = null;
    // A timeout after an uncaught error is blamed on it, since it likely left a promise unsettled.
    const timeout = (): Fault =>
      this.#uncaught === null
        ? new Fault("timeout", slow)
        : new Fault("error", `gave no answer within ${limitMs} ms, after ${this.#uncaught}`);
    const reply = await onFreeCore(
      () =>
        this.#sandbox?.connection.request(line, this.#limitMs, timeout) ??
          Promise.resolve(stoppedFault()),
      isUrgent,
    );
    if (reply instanceof Fault) return reply;
    if (reply.type === ANSWERS[request.type]) return reply as AnswerTo<R["type"]>;
    if (reply.type !== "fault") return this.kill(`wrote a message out of turn: ${reply.type}`);
    // A `load` fault leaves a game unplayed, so a bot must not be able to give one in mid-game.
    const kind = reply.kind === "load" && request.type === "move" ? "error" : reply.kind;
    return new Fault(kind, kind === "timeout" ? slow : explainError(reply.message, [this.#bot]));
  }

  /** Ends the process of a bot that has broken the protocol. */
  kill(reason: string): Fault {
    const fault = new Fault("error", reason);
    return this.#sandbox?.connection.kill(fault) ?? fault;
  }

  close(): void {
    if (this.#sandbox !== null) this.#pool.giveBack(this.#sandbox);
    this.#sandbox = null;
  }

  progress(progress: Progress): void {
    if (progress.type === "ahead") {
      this.#sandbox!.connection.extend(this.#limitMs);
      this.#game?.ahead(progress.moves);
    } else if (progress.type === "log") {
      const isUncut = progress.step === this.#options.question?.step;
      const text = isUncut ? progress.text : progress.text.slice(0, LOG_LINE_LENGTH);
      this.#log(progress.step, withSourcePlaces(text, [this.#bot]));
    } else if (progress.type === "uncaught") {
      this.#uncaught = explainError(progress.message.slice(0, ERROR_LINE_LENGTH), [this.#bot]);
      this.#log(progress.step, `uncaught: ${this.#uncaught}`);
    } else if (progress.type === "mark") this.#game?.mark(progress.mark);
    else if (progress.type === "inspector") this.#options.question?.onInspector?.(progress.url);
  }

  stray(text: string): void {
    this.#log(null, text.slice(0, LOG_LINE_LENGTH));
  }

  #log(step: number | null, text: string): void {
    if (this.#game !== null) this.#game.log(step, text);
    else if (this.#saidWhileLoading.length < LOG_LINES_A_MOVE) this.#saidWhileLoading.push(text);
  }
}
