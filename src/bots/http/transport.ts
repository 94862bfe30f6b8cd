import pLimit, { type LimitFunction } from "p-limit";
import { Refusal } from "../../core/refusal.ts";
import { quote } from "../../core/wording.ts";
import { type Answer, Fault, NO_INPUT, type PlayerContext } from "../../engine/player.ts";
import { addMoveTime } from "../../engine/thinking_time.ts";
import {
  type Looks,
  readMove,
  requestOf,
  showServer,
} from "../../integrations/battlesnake/server.ts";
import { randomHex } from "../../platform/clock.ts";
import { onFreeCore } from "../cores.ts";
import type { Transport } from "../running_bot.ts";
import {
  announcedMoveMs,
  startLimit,
  TimeBudget,
  type TimeLimits,
  withoutMargin,
} from "../time_budget.ts";
import { type Client, failureOf, HungUp, TooLate, Unreachable } from "./client.ts";

/**
 * Servers are told a timeout this much shorter, since real ones use all of it and a little more.
 */
const MARGIN_MS = 500;
const THIS_MACHINE = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** A queue for each origin, since many servers think about one move at a time. */
const queues = new Map<string, LimitFunction>();

/**
 * Speaks to a web server. A late, failed or unknown answer is no fault: it counts as no input. A
 * server that cannot be reached has a `load` fault, unless the game is on a clock and must go on.
 */
export class HttpTransport implements Transport {
  readonly #client: Client;
  readonly #context: PlayerContext;
  readonly #budget: TimeBudget;
  readonly #startMs: number;
  readonly #id = randomHex(32);
  readonly #looks: Looks;

  constructor(client: Client, looks: Looks, context: PlayerContext, limits: TimeLimits) {
    this.#client = client;
    this.#context = context;
    this.#budget = new TimeBudget(limits);
    this.#startMs = startLimit(limits);
    this.#looks = looks;
    showServer(context.state, context.seat, looks, 0);
  }

  async start(): Promise<Fault | null> {
    const { realTime } = this.#context;
    // The later seats are filled in this same tick, and /start must show their looks too.
    await Promise.resolve();
    try {
      await this.#post("start", realTime ? this.#budget.moveMs : this.#startMs);
      return null;
    } catch (error) {
      const isSilent = error instanceof TooLate && !realTime;
      return isSilent ? unreached(error) : await this.#faultIfGone(error);
    }
  }

  async move(): Promise<Answer> {
    const { state: { steps: step }, thinkingTime, log } = this.#context;
    let totalMs = 0;
    let answer: Answer = NO_INPUT;
    try {
      const reply = await this.#post("move", this.#budget.limitMs, (ms) => totalMs = ms);
      const action = readMove(reply);
      if (action === null) throw new Refusal(`it is ${quote(reply)}`);
      answer = { action };
    } catch (error) {
      const fault = await this.#faultIfGone(error);
      if (fault !== null) return fault;
      log(step, `no usable answer: ${failureOf(error)}`);
    }
    this.#budget.spend(totalMs);
    const latencyMs = Math.min(Math.round(totalMs), this.#timeoutMs);
    showServer(this.#context.state, this.#context.seat, this.#looks, latencyMs);
    addMoveTime(thinkingTime, totalMs);
    return answer;
  }

  async end(): Promise<void> {
    await this.#post("end", this.#budget.moveMs).catch(failureOf);
  }

  /** A server that has hung up may only have thrown an error, so it is asked if it is still there. */
  async #faultIfGone(error: unknown): Promise<Fault | null> {
    failureOf(error);
    if (this.#context.realTime) return null;
    const cause = error instanceof HungUp
      ? await this.#client.call("", undefined, this.#startMs).catch((again) => again)
      : error;
    return cause instanceof Unreachable ? unreached(cause) : null;
  }

  /** The time that the server is told of. */
  get #timeoutMs(): number {
    return withoutMargin(announcedMoveMs(this.#budget, this.#context), MARGIN_MS);
  }

  #post(endpoint: string, limitMs: number, onTimed?: (ms: number) => void): Promise<unknown> {
    const { state, seat, realTime } = this.#context;
    const body = requestOf(state.view(seat), this.#id, this.#timeoutMs);
    const call = (): Promise<unknown> => this.#client.call(endpoint, body, limitMs, onTimed);
    if (realTime) return call();
    const { origin, hostname } = this.#client.url;
    const queue = queues.getOrInsertComputed(origin, () => pLimit(1));
    return queue(() => THIS_MACHINE.test(hostname) ? onFreeCore(call) : call());
  }
}

function unreached({ message }: Refusal): Fault {
  return new Fault("load", `its server cannot be reached: ${message}`);
}
