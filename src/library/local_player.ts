import type { Random } from "../core/random.ts";
import { quote } from "../core/wording.ts";
import { type Bot, botRandom, DEFAULT_MOVE_MS, type Params, type Result } from "../engine/bot.ts";
import { type Answer, Fault, PENDING, type Player, type PlayerContext } from "../engine/player.ts";

/** Runs calls one after another, each with its own `Math.random` until its promise settles. */
export class CallQueue {
  #last: Promise<unknown> = Promise.resolve();

  run<T>(random: Random, call: () => T | Promise<T>): Promise<T> {
    const result = this.#last.then(async () => {
      const original = Math.random;
      Math.random = () => random.fraction();
      try {
        return await call();
      } finally {
        Math.random = original;
      }
    });
    this.#last = result.catch(() => {});
    return result;
  }
}

/** A bot object in this process. Nothing limits its time or its memory. */
export class LocalPlayer implements Player {
  readonly #bot: Bot<string, unknown, unknown, unknown>;
  readonly #context: PlayerContext;
  readonly #call: <T>(call: () => T | Promise<T>) => Promise<T>;
  /** Gives a fault if `start` threw. */
  readonly #started: Promise<Fault | null>;
  #memory: unknown;
  #answer: Answer = PENDING;

  constructor(
    bot: Bot<string, unknown, unknown, unknown>,
    given: Params,
    context: PlayerContext,
    calls: CallQueue,
  ) {
    const { state, seat, seed } = context;
    const [random, view] = [botRandom(seed, seat), state.view(seat)];
    this.#bot = bot;
    this.#context = context;
    this.#call = (call) => calls.run(random, call);
    const told = { params: { ...bot.params, ...given }, seat, moveMs: DEFAULT_MOVE_MS };
    this.#started = this.#call(async () => this.#memory = await bot.start?.(view, told))
      .then(() => null, faultFor);
  }

  ask(): void {
    this.#answer = PENDING;
    void this.#think().then((answer) => {
      this.#answer = answer;
      this.#context.wake();
    });
  }

  take(): Answer {
    return this.#answer;
  }

  /** The result stands before `end` is called, so an error there is only shown. */
  async end(result: Result): Promise<void> {
    if (await this.#started !== null) return;
    await this.#call(() => this.#bot.end?.(result, this.#memory))
      .catch((error) => console.error(`in end(): ${faultFor(error).message}`));
  }

  async #think(): Promise<Answer> {
    const { state, seat } = this.#context;
    return await this.#started ??
      await this.#call(() => this.#bot.move(state.view(seat), this.#memory))
        .then((action) => ({ action }), faultFor);
  }
}

function faultFor(error: unknown): Fault {
  if (!(error instanceof Error)) return new Fault("error", `threw ${quote(error)}`);
  const place = /\n\s+at (?:.*\()?(.+:\d+:\d+)/.exec(error.stack ?? "")?.[1];
  return new Fault("error", `${error.name}: ${error.message}${place ? ` at ${place}` : ""}`);
}
