import type { Result } from "../../engine/bot.ts";
import { reasonOf, Refusal } from "../../core/refusal.ts";
import type { Seat, ServerProtocol } from "../../engine/rules.ts";
import { quote } from "../../core/wording.ts";
import {
  type Contestant,
  LoadFailure,
  type PlayerContext,
  START_UP_MS,
} from "../../engine/contestant.ts";
import { NO_INPUT, PENDING, type Player } from "../../engine/player.ts";
import { now, randomHex } from "../../platform/clock.ts";
import { Client } from "./client.ts";

/** Real bots use all the time that they are told of and a little more, so they are told less. */
const MARGIN_MS = 500;

/** A web server as a bot of `game`. Throws a `LoadFailure` if it does not greet as one. */
export async function connectServer(
  url: URL,
  game: string,
  protocol: ServerProtocol,
  moveMs: number,
): Promise<Contestant> {
  const client = new Client(url);
  try {
    const greeting = await client.call("", undefined, START_UP_MS);
    if (!protocol.greets(greeting)) throw new Refusal(`it is ${quote(greeting)}`);
  } catch (error) {
    client.close();
    throw new LoadFailure(`GET got no ${protocol.name} server's answer: ${reasonOf(error)}`);
  }
  return {
    game,
    name: null,
    createPlayer: (context) => new ServerPlayer(client, protocol, context, moveMs),
    close: () => client.close(),
  };
}

/** A late, failed or unknown answer is no fault for a server: it counts as no input. */
class ServerPlayer implements Player {
  readonly #client: Client;
  readonly #protocol: ServerProtocol;
  readonly #context: PlayerContext;
  readonly #moveMs: number;
  readonly #id = randomHex(32);
  #seat: Seat = 0;
  #wake: () => void = () => {};
  #latencyMs = 0;
  /** The call under way. A server gets one at a time. */
  #work: Promise<unknown> | null = null;
  /** The step that the match waits for, if it does. */
  #wanted: number | null = null;
  #answer: unknown = PENDING;

  constructor(client: Client, protocol: ServerProtocol, context: PlayerContext, moveMs: number) {
    this.#client = client;
    this.#protocol = protocol;
    this.#context = context;
    this.#moveMs = moveMs;
  }

  begin(state: unknown, seat: Seat, wake: () => void): void {
    this.#seat = seat;
    this.#wake = wake;
    this.#run(state, this.#post("start", state).catch(reasonOf));
  }

  ask(state: unknown): void {
    if (this.#wanted !== null) this.#context.timing.missed++;
    this.#wanted = this.#context.rules.steps(state);
    if (this.#work === null) this.#run(state, this.#think(state));
  }

  take(): unknown {
    const answer = this.#answer;
    this.#answer = PENDING;
    return answer;
  }

  async end(_result: Result, state: unknown): Promise<void> {
    this.#wanted = null;
    await this.#work;
    await this.#post("end", state).catch(reasonOf);
  }

  #run(state: unknown, work: Promise<unknown>): void {
    this.#work = work.then(() => {
      this.#work = null;
      if (this.#wanted !== null) this.#run(state, this.#think(state));
      this.#wake();
    });
  }

  async #think(state: unknown): Promise<void> {
    const { timing, log } = this.#context;
    const [step, began] = [this.#wanted!, now()];
    let move: unknown = null;
    try {
      const reply = await this.#post("move", state);
      move = this.#protocol.readMove(reply);
      if (move === null) throw new Refusal(`it is ${quote(reply)}`);
    } catch (error) {
      log(step, `no usable answer: ${reasonOf(error)}`);
    }
    this.#latencyMs = Math.round(now() - began);
    timing.moves++;
    timing.totalMs += now() - began;
    timing.slowestMs = Math.max(timing.slowestMs, this.#latencyMs);
    if (this.#wanted !== step) return;
    if (move === null) timing.missed++;
    this.#wanted = null;
    this.#answer = move ?? NO_INPUT;
  }

  #post(endpoint: string, state: unknown): Promise<unknown> {
    const { rules, realTime } = this.#context;
    const allowedMs = Math.min(
      this.#moveMs,
      realTime && rules.tickMs ? rules.tickMs(state) : Infinity,
    );
    const timeoutMs = Math.ceil(Math.max(allowedMs / 2, allowedMs - MARGIN_MS));
    const call = { id: this.#id, seat: this.#seat, timeoutMs, latencyMs: this.#latencyMs };
    const body = this.#protocol.request(rules.view(state, this.#seat), call);
    return this.#client.call(endpoint, body, this.#moveMs);
  }
}
