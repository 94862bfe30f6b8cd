/** The runtime of a sandbox that holds one bot, and answers the arcade's requests for it. */

import { Random } from "../../../core/random.ts";
import { declarationsOf } from "../../../engine/bot.ts";
import {
  type AnyBot,
  BotRunner,
  type CallHooks,
  ERROR_TEXT_LENGTH,
  faultFor,
} from "../../../engine/bot_runner.ts";
import { isSameJson } from "../../../engine/json_data.ts";
import { listenToMarks } from "../../../engine/mark.ts";
import { Fault } from "../../../engine/player.ts";
import type { Mirror } from "../../../games/mirror.ts";
import { TimeBudget } from "../../time_budget.ts";
import type { Host, Request, Runtime, Script } from "../protocol.ts";
import type { Reply } from "../replies.ts";
import { BotModule, type Libraries } from "./bot_module.ts";
import { type GuardedHost, guardHost } from "./host.ts";
import { captureConsole, UncaughtErrors } from "./logging.ts";
import { markSender } from "./marking.ts";
import { Stopwatch } from "./stopwatch.ts";

type RequestOf<Type> = Extract<Request, { type: Type }>;

/** Only this many of a judge's best actions are sent, since a game may have thousands. */
const JUDGEMENTS_SENT = 32;

export function createRuntime(unguarded: Host, libraries: Libraries): Runtime {
  const host = guardHost(unguarded);
  const session = new BotSession(host, libraries);
  return {
    handle: (line) => void session.answer(JSON.parse(line)).catch(faultFor).then(reply),
    logUncaught: (error) => session.uncaught.tell(error),
  };

  function reply(answer: Reply | Fault): void {
    host.reply(answer instanceof Fault ? { type: "fault", ...answer } : answer);
  }
}

/** Makes the mirror for a game that has none: each update is the whole view. */
function plainMirror(): Mirror {
  let view: unknown;
  return { receive: (update) => view = update, view: () => view, runAhead: () => -1 };
}

class BotSession implements CallHooks {
  readonly uncaught: UncaughtErrors;
  readonly #host: GuardedHost;
  readonly #libraries: Libraries;
  readonly #stopwatch: Stopwatch;
  readonly #log: { startGame(): void };
  #module!: BotModule;
  /** The bot as it was loaded to learn what it plays. The first game uses it. */
  #unusedBot: AnyBot | null = null;
  #runner!: BotRunner;
  #mirror!: Mirror;
  #budget!: TimeBudget;
  #question: RequestOf<"start">["question"];
  #step = 0;
  #slowestMs = 0;
  #gameMs = 0;

  constructor(host: GuardedHost, libraries: Libraries) {
    this.#host = host;
    this.#libraries = libraries;
    this.#stopwatch = new Stopwatch(host);
    this.uncaught = new UncaughtErrors((message) =>
      host.send({ type: "uncaught", step: this.#step, message })
    );
    this.#log = captureConsole(
      (text) => host.send({ type: "log", step: this.#step, text }),
      () => this.#step,
      () => this.#question?.step === this.#step,
    );
  }

  answer(request: Request): Promise<Reply | Fault> {
    if (request.type === "load") return this.#load(request.script);
    if (request.type === "start") return this.#start(request);
    if (request.type === "judge") return this.#judge(request);
    return request.type === "move" ? this.#move(request) : this.#end(request);
  }

  before(): void {}

  after(isMove: boolean): Fault | null {
    const ms = isMove ? this.#stopwatch.lap() : 0;
    if (ms === 0) return null;
    this.#slowestMs = Math.max(this.#slowestMs, ms);
    // The arcade words the message, since it knows the whole bank.
    return this.#budget.spend(ms) ? null : new Fault("timeout", "");
  }

  async #load(script: Script): Promise<Reply | Fault> {
    this.#module = new BotModule(script, this.#host, this.#libraries);
    const bot = await this.#module.load();
    if (bot instanceof Fault) return bot;
    this.#unusedBot = bot;
    return {
      type: "loaded",
      game: bot.game.slice(0, ERROR_TEXT_LENGTH),
      name: typeof bot.name === "string" ? bot.name.slice(0, ERROR_TEXT_LENGTH) : null,
      hasEnd: bot.end !== undefined,
      hasJudge: typeof bot.judge === "function",
      ...declarationsOf(bot),
    };
  }

  async #start(request: RequestOf<"start">): Promise<Reply | Fault> {
    const host = this.#host;
    this.#step = request.step;
    this.#question = request.question;
    listenToMarks(null);
    const bot = this.#unusedBot ?? await this.#reload();
    this.#unusedBot = null;
    if (bot instanceof Fault) return bot;
    if (request.marks) listenToMarks(markSender((mark) => host.send({ type: "mark", mark })));
    this.#mirror = request.mirror === null
      ? plainMirror()
      : (this.#libraries[request.mirror]() as { default(): Mirror }).default();
    this.#mirror.receive(request.update);
    this.#runner = new BotRunner(bot, new Random(request.random), this);
    return await this.#runner.start(this.#mirror.view(), request.context) ?? { type: "done" };
  }

  #reload(): Promise<AnyBot | Fault> {
    this.#module.noteThinking(this.#gameMs);
    this.#gameMs = 0;
    this.#host.removeLeftovers();
    this.uncaught.startGame();
    this.#log.startGame();
    return this.#module.load();
  }

  /** Asks the bot for moves as long as its mirror can tell what follows from them. */
  async #move(request: RequestOf<"move">): Promise<Reply | Fault> {
    const [runner, mirror, question] = [this.#runner, this.#mirror, this.#question];
    const { addMove, awaitDebugger } = this.#host;
    this.#step = request.step;
    this.#budget = new TimeBudget(request);
    this.#slowestMs = 0;
    mirror.receive(request.update);
    if (question?.step === request.step && question.inspectorPort !== undefined) {
      awaitDebugger(question.inspectorPort);
    }
    this.#stopwatch.start();
    for (;; this.#step++) {
      let action = runner.move(mirror.view());
      if (typeof action === "object") {
        if (action instanceof Promise) action = await action;
        if (action instanceof Fault) return action;
      }
      const index = question === undefined ? mirror.runAhead(action) : -1;
      if (index >= 0) {
        addMove(index);
        continue;
      }
      const { totalMs } = this.#stopwatch;
      this.#gameMs += totalMs;
      const overrunMs = request.bankMs - this.#budget.bankMs;
      return { type: "action", action, totalMs, slowestMs: this.#slowestMs, overrunMs };
    }
  }

  async #judge({ step, view, played }: RequestOf<"judge">): Promise<Reply | Fault> {
    this.#step = step;
    this.#stopwatch.start();
    const all = await this.#runner.judge(view);
    this.#gameMs += this.#stopwatch.totalMs;
    if (all instanceof Fault) return all;
    const judgements = all
      .filter(({ action }, rank) => rank < JUDGEMENTS_SENT || isSameJson(action, played))
      .map(({ action, value }) => ({ action, value }));
    return { type: "judged", judgements };
  }

  async #end({ result }: RequestOf<"end">): Promise<Reply | Fault> {
    this.#step = result.steps;
    const problem = await this.#runner.end(result);
    this.#host.removeLeftovers();
    return problem === null ? { type: "done" } : new Fault("error", problem);
  }
}
