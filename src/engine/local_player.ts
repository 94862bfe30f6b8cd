/** Seats a bot that runs in the same thread as the rules: in the library and under `--trusted`. */

import { botRandom, type Params, type Result } from "./bot.ts";
import { type AnyBot, BotRunner, type CallHooks } from "./bot_runner.ts";
import { type Answer, Fault, PENDING, type Player, type PlayerContext } from "./player.ts";

interface LocalBot {
  load(): Promise<AnyBot | Fault>;
  params: Params;
  moveMs: number;
  hooks: CallHooks;
  /** What the seat is shown now. */
  view(): unknown;
}

/** The latest call that has not settled. Bots share `Math.random`, so only one runs at a time. */
let unsettled: Promise<unknown> | null = null;

/** Runs `call` at once if no other call is under way, and otherwise after those that are. */
function inTurn<T>(call: () => T | Promise<T>): T | Promise<T> {
  const result = unsettled === null ? call() : unsettled.then(call);
  if (!(result instanceof Promise)) return result;
  const settled: Promise<T> = result.finally(() => {
    if (unsettled === settled) unsettled = null;
  });
  return unsettled = settled;
}

export class LocalPlayer implements Player {
  readonly #bot: LocalBot;
  readonly #context: PlayerContext;
  /** A fault, if the bot did not load or its `start` threw. */
  #runner!: BotRunner | Fault;
  #answer: Answer = PENDING;

  constructor(bot: LocalBot, context: PlayerContext) {
    this.#bot = bot;
    this.#context = context;
    const view = bot.view();
    void inTurn(async () => this.#runner = await this.#start(view));
  }

  ask(): void {
    const answer = inTurn(() =>
      this.#runner instanceof Fault ? this.#runner : this.#runner.move(this.#bot.view())
    );
    if (!(answer instanceof Promise)) return this.#setAnswer(answer);
    this.#answer = PENDING;
    void answer.then((late) => {
      this.#setAnswer(late);
      this.#context.wake();
    });
  }

  take(): Answer {
    return this.#answer;
  }

  async end(result: Result): Promise<void> {
    const problem = await inTurn(() =>
      this.#runner instanceof Fault ? null : this.#runner.end(result)
    );
    if (problem !== null) this.#context.log(result.steps, problem);
  }

  async #start(view: unknown): Promise<BotRunner | Fault> {
    const { load, params, moveMs, hooks } = this.#bot;
    const { seed, seat } = this.#context;
    const bot = await load();
    if (bot instanceof Fault) return bot;
    const runner = new BotRunner(bot, botRandom(seed, seat), hooks);
    return await runner.start(view, { params, seat, moveMs }) ?? runner;
  }

  #setAnswer(answer: unknown): void {
    this.#answer = answer instanceof Fault ? answer : { action: answer };
  }
}
