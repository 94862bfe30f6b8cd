/** Calls a bot's functions. Sandboxes, `--trusted` and the library all use it. */

import { Random } from "../core/random.ts";
import { quote } from "../core/wording.ts";
import type { Bot, Judgement, Result, StartContext } from "./bot.ts";
import { Fault } from "./player.ts";

export type AnyBot = Bot<string, unknown, unknown, unknown>;

/** Matches the stack frames that are in Deno, or in Botcade's own script in a sandbox. */
const FOREIGN_FRAME = /^(ext|node|botcade):|\/sandbox\/child\//;
export const ERROR_TEXT_LENGTH = 400;
const MAX_ACTION_LENGTH = 2 ** 15;

/** What a host does around each call to a bot, such as timing it. */
export interface CallHooks {
  before(isMove: boolean): void;
  /** Returns a fault if the call took too long. */
  after(isMove: boolean): Fault | null;
}

let activeRandom = Random.fromSeed(0);

/** The host installs this as `Math.random`. It draws from the generator of the bot last called. */
export function seededRandom(): number {
  return activeRandom.fraction();
}

/**
 * Runs a bot's module, and returns its default export. The top of the module always gets the
 * randomness of seed 0, so that the tables it fills there are the same in every game.
 */
export async function loadSeeded(load: () => unknown): Promise<AnyBot | Fault> {
  activeRandom = Random.fromSeed(0);
  try {
    const bot = await load() as AnyBot | undefined;
    if (typeof bot?.move === "function" && typeof bot.game === "string") return bot;
    const message = "its default export must be an object with a `game` and a `move` function";
    return new Fault("load", message);
  } catch (error) {
    return new Fault("load", faultFor(error).message);
  }
}

/** One bot in one game. Whatever the bot throws comes back as a `Fault`. */
export class BotRunner {
  readonly #bot: AnyBot;
  readonly #random: Random;
  readonly #hooks: CallHooks;
  #memory: unknown;

  constructor(bot: AnyBot, random: Random, hooks: CallHooks) {
    this.#bot = bot;
    this.#random = random;
    this.#hooks = hooks;
  }

  /** The `params` of `context` are laid over the bot's own. */
  start(view: unknown, context: StartContext): Promise<Fault | null> {
    return this.#call(async () => {
      const params = { ...this.#bot.params, ...context.params };
      this.#memory = await this.#bot.start?.(view, { ...context, params });
    });
  }

  /**
   * Returns the action as JSON data, or a `Fault`. The result is a promise only if the bot's is,
   * because a promise costs more than a quick bot's whole move.
   */
  move(view: unknown): unknown {
    activeRandom = this.#random;
    this.#hooks.before(true);
    let answer: unknown;
    try {
      answer = this.#bot.move(view, this.#memory);
      if (typeof answer === "object" && isThenable(answer)) {
        return Promise.resolve(answer).catch(faultFor).then((late) => this.#finishMove(late));
      }
    } catch (error) {
      answer = faultFor(error);
    }
    return this.#finishMove(answer);
  }

  /** Returns the bot's judgements, the best first. Equals keep the bot's order. */
  async judge(view: unknown): Promise<Judgement[] | Fault> {
    let answer: unknown;
    const fault = await this.#call(async () => {
      answer = await this.#bot.judge!(view, this.#memory);
    });
    if (fault !== null) return fault;
    if (Array.isArray(answer) && answer.every(isJudgement)) {
      return answer.toSorted((a, b) => b.value - a.value);
    }
    const wrong = Array.isArray(answer) ? answer.find((one) => !isJudgement(one)) : answer;
    const expected = "a list of {action, value}, with values from 0 to 1";
    return new Fault("illegal", `judge() gave ${describe(wrong)}; expected ${expected}`);
  }

  /**
   * Calls the bot's `end`. The game is already decided, so an error is only returned for the log.
   */
  async end(result: Result): Promise<string | null> {
    const fault = await this.#call(() => this.#bot.end?.(result, this.#memory));
    return fault && `in end(): ${fault.message}`;
  }

  async #call(call: () => void | Promise<void>): Promise<Fault | null> {
    activeRandom = this.#random;
    this.#hooks.before(false);
    try {
      await call();
      return null;
    } catch (error) {
      return faultFor(error);
    } finally {
      this.#hooks.after(false);
    }
  }

  #finishMove(answer: unknown): unknown {
    const timeout = this.#hooks.after(true);
    if (typeof answer === "string") return timeout ?? answer;
    return answer instanceof Fault ? answer : timeout ?? asJson(answer);
  }
}

function isJudgement(answer: unknown): answer is Judgement {
  const { action, value } = (answer ?? {}) as Partial<Judgement>;
  return action !== undefined && typeof value === "number" && value >= 0 && value <= 1;
}

function isThenable(value: object | null): boolean {
  return typeof (value as Partial<Promise<unknown>> | null)?.then === "function";
}

/** Copies `action` as JSON, since a bot may reuse its objects. The match checks its legality. */
function asJson(action: unknown): unknown {
  try {
    const text = JSON.stringify(action);
    if (text === undefined) return undefined;
    // JSON would turn NaN into null, which some games take for a move.
    if (text.length < MAX_ACTION_LENGTH && !Number.isNaN(action)) return JSON.parse(text);
  } catch {
    // A BigInt or a circular object is refused below.
  }
  return new Fault("illegal", `answered ${describe(action)}, which is no action`);
}

/** Turns what a bot has thrown into a fault, which names the line in the bot's own code. */
export function faultFor(error: unknown): Fault {
  if (!(error instanceof Error)) return new Fault("error", `threw ${describe(error)}`);
  const text = String(error.message).split("\n")[0].slice(0, ERROR_TEXT_LENGTH);
  const place = [...String(error.stack).matchAll(/\n\s+at (?:async )?(?:.*\()?(.+:\d+:\d+)/g)]
    .map(([, place]) => place)
    .find((place) => !FOREIGN_FRAME.test(place));
  const kind = /allocation failed/i.test(text) ? "memory" : "error";
  return new Fault(kind, `${error.name}: ${text}${place === undefined ? "" : ` at ${place}`}`);
}

function describe(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  try {
    return quote(value);
  } catch {
    return "an object that is not JSON";
  }
}
