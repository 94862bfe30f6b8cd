import { Refusal } from "../../core/refusal.ts";
import { quote } from "../../core/wording.ts";
import type { GameState } from "../../engine/game_state.ts";
import { NO_INPUT, type PlayerContext } from "../../engine/player.ts";
import type { ServerProtocol } from "../../games/adapters.ts";
import { randomHex } from "../../platform/clock.ts";
import type { TimedAnswer, Transport } from "../remote_player.ts";
import { TimeBudget, type TimeLimits, withoutMargin } from "../time_budget.ts";
import { type Client, failureOf } from "./client.ts";

/** Real bots use all the time that they are told of and a little more, so they are told less. */
const MARGIN_MS = 500;

/** Speaks to a web server. A late, failed or unknown answer is no fault: it counts as no input. */
export class HttpTransport implements Transport {
  readonly #client: Client;
  readonly #protocol: ServerProtocol<GameState>;
  readonly #context: PlayerContext;
  readonly #budget: TimeBudget;
  readonly #id = randomHex(32);
  #latencyMs = 0;

  constructor(
    client: Client,
    protocol: ServerProtocol<GameState>,
    context: PlayerContext,
    limits: TimeLimits,
  ) {
    this.#client = client;
    this.#protocol = protocol;
    this.#context = context;
    this.#budget = new TimeBudget(limits);
  }

  async start(): Promise<null> {
    await this.#post("start").catch(failureOf);
    return null;
  }

  async move(): Promise<TimedAnswer> {
    const step = this.#context.state.steps;
    let totalMs = 0;
    let answer: TimedAnswer["answer"] = NO_INPUT;
    try {
      const reply = await this.#post("move", this.#budget.limitMs, (ms) => totalMs = ms);
      const action = this.#protocol.readMove(reply);
      if (action === null) throw new Refusal(`it is ${quote(reply)}`);
      answer = { action };
    } catch (error) {
      this.#context.log(step, `no usable answer: ${failureOf(error)}`);
    }
    this.#budget.spend(totalMs);
    this.#latencyMs = Math.round(totalMs);
    return { answer, totalMs, slowestMs: this.#latencyMs };
  }

  async end(): Promise<void> {
    await this.#post("end").catch(failureOf);
  }

  #post(
    endpoint: string,
    limitMs = this.#budget.moveMs,
    onTimed?: (ms: number) => void,
  ): Promise<unknown> {
    const { state, seat, realTime } = this.#context;
    const allowedMs = Math.min(this.#budget.moveMs, realTime ? state.tickMs! : Infinity);
    const timeoutMs = withoutMargin(allowedMs, MARGIN_MS);
    const call = { id: this.#id, seat, timeoutMs, latencyMs: this.#latencyMs };
    return this.#client.call(endpoint, this.#protocol.request(state, call), limitMs, onTimed);
  }
}
