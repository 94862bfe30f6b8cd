import { Random } from "../../../core/random.ts";
import { type Bot, botRandom, type Result } from "../../../engine/bot.ts";
import {
  type Answer,
  Fault,
  PENDING,
  type Player,
  type PlayerContext,
} from "../../../engine/player.ts";
import { faultFor, refusalOf } from "../../sandbox/child/errors.ts";
import type { Outbox } from "../../sandbox/child/outbox.ts";
import { Stopwatch } from "../../sandbox/child/stopwatch.ts";
import { type FaultReply, timeoutMessage } from "../../sandbox/protocol.ts";
import { bankNote, TimeBudget, type TimeLimits } from "../../time_budget.ts";
import { type Batch, CALLS } from "../protocol.ts";

type AnyBot = Bot<string, unknown, unknown, unknown>;

/** What the players of a process share. Only one of them runs its bot at a time. */
export class Turn {
  /** Whose bot was called last. Its log and its randomness are in force. */
  player: TrustedPlayer | null = null;
  calls = 0;
  isAwaited = false;

  constructor(readonly outbox: Outbox<unknown>) {}

  give(player: TrustedPlayer, call: number): void {
    this.player = player;
    this.calls++;
    this.outbox.addMove(call);
  }
}

/** A bot in the process of the rules, treated as it would be in a process of its own. */
export class TrustedPlayer implements Player {
  /** As in a process of its own, a bot loads with the randomness of seed 0. */
  random: Random = Random.fromSeed(0);
  readonly #turn: Turn;
  readonly #context: PlayerContext;
  readonly #limits: TimeLimits;
  readonly #budget: TimeBudget;
  readonly #view: () => unknown;
  #bot!: AnyBot;
  #memory: unknown;
  #startFault: Fault | null = null;
  /** Null until the bot has been asked. */
  #answer: Answer | null = null;
  #result: Result | null = null;

  constructor(turn: Turn, context: PlayerContext, limits: TimeLimits, view: () => unknown) {
    this.#turn = turn;
    this.#context = context;
    this.#limits = limits;
    this.#budget = new TimeBudget(limits);
    this.#view = view;
  }

  /** To be awaited before the match runs. */
  async start({ module, params }: Batch["bots"][number]): Promise<void> {
    const { seed, seat } = this.#context;
    this.#turn.give(this, CALLS.other);
    // If it no longer loads, this process ends, and the sandbox finds out why.
    const bot = this.#bot = await loadModule(module);
    this.random = botRandom(seed, seat);
    this.#turn.give(this, CALLS.other);
    try {
      const context = { params: { ...bot.params, ...params }, seat, moveMs: this.#limits.moveMs };
      this.#memory = await bot.start?.(this.#view(), context);
    } catch (error) {
      this.#startFault = asFault(faultFor(error));
    }
  }

  ask(): void {
    this.#answer = this.#startFault;
  }

  take(): Answer {
    if (this.#answer === null && this.#turn.isAwaited) return PENDING;
    return this.#answer ??= this.#move();
  }

  /** The match tells all its players at once, so the bot hears of it in `finish`. */
  end(result: Result): Promise<void> {
    this.#result = result;
    return Promise.resolve();
  }

  async finish(): Promise<void> {
    if (this.#startFault !== null) return;
    this.#turn.give(this, CALLS.other);
    try {
      await this.#bot.end?.(this.#result!, this.#memory);
    } catch (error) {
      this.log(`in end(): ${faultFor(error).message}`);
    }
  }

  log(text: string): void {
    this.#context.log(this.#context.state.steps, text);
  }

  mark(mark: unknown): void {
    this.#context.mark?.(this.#context.state.steps, asSent(mark));
  }

  #move(): Answer {
    const view = this.#view();
    this.#turn.give(this, CALLS.move);
    const stopwatch = new Stopwatch(this.#turn.outbox);
    try {
      const action = this.#bot.move(view, this.#memory);
      if (typeof (action as Promise<unknown> | null)?.then !== "function") {
        return this.#judge(action, stopwatch);
      }
      void this.#await(action, stopwatch);
      return PENDING;
    } catch (error) {
      return asFault(faultFor(error));
    }
  }

  async #await(promise: unknown, stopwatch: Stopwatch): Promise<void> {
    this.#turn.isAwaited = true;
    this.#answer = await Promise.resolve(promise)
      .then((action) => this.#judge(action, stopwatch), (error) => asFault(faultFor(error)));
    this.#turn.isAwaited = false;
    this.#context.wake();
  }

  #judge(action: unknown, stopwatch: Stopwatch): Answer {
    const ms = stopwatch.totalMs;
    if (!this.#budget.spend(ms)) {
      return new Fault("timeout", timeoutMessage(this.#limits.moveMs) + bankNote(this.#limits));
    }
    const isPlain = typeof action === "string" || Number.isFinite(action);
    const refusal = isPlain ? null : refusalOf(action);
    if (refusal !== null) return asFault(refusal);
    const { thinkingTime } = this.#context;
    thinkingTime.moves++;
    thinkingTime.totalMs += ms;
    thinkingTime.slowestMs = Math.max(thinkingTime.slowestMs, ms);
    return isPlain ? { action } : asSent({ action });
  }
}

const modules = new Map<string, AnyBot>();

/** Importing a module again takes longer than a short game. */
async function loadModule(url: string): Promise<AnyBot> {
  if (!modules.has(url)) modules.set(url, (await import(url)).default);
  return modules.get(url)!;
}

/** What would come out of a pipe. A bot may reuse its objects. */
function asSent<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

function asFault({ kind, message }: FaultReply): Fault {
  return new Fault(kind, message);
}
