import type { Result } from "../engine/bot.ts";
import {
  type Answer,
  Fault,
  NO_INPUT,
  PENDING,
  type Player,
  type PlayerContext,
} from "../engine/player.ts";
import type { Transport } from "./running_bot.ts";

/** A bot outside this process, in one seat of one game. */
export class RemotePlayer implements Player {
  readonly #transport: Transport;
  readonly #context: PlayerContext;
  /** The request under way. It settles once its answer has been dealt with. */
  #request: Promise<void> | null = null;
  #answer: Answer = PENDING;
  /** An error that is not the bot's doing, such as a full process table. It stops the match. */
  #failure: Error | null = null;
  /** Whether the match has asked for a move and has not yet been answered. */
  #isWanted = false;
  /** Whether the match has gone on without the answer that is being thought about. */
  #isLate = false;

  constructor(transport: Transport, context: PlayerContext) {
    this.#transport = transport;
    this.#context = context;
    this.#track(transport.start().then((fault) => fault ?? PENDING));
  }

  ask(): void {
    if (this.#isWanted) {
      this.#context.thinkingTime.missed++;
      this.#isLate = true;
    }
    this.#isWanted = true;
    this.#thinkIfIdle();
  }

  take(): Answer {
    const answer = this.#answer;
    if (answer === PENDING) {
      if (this.#failure !== null) throw this.#failure;
      return PENDING;
    }
    this.#isWanted = false;
    this.#answer = PENDING;
    return answer;
  }

  async end(result: Result): Promise<void> {
    this.#isWanted = false;
    await this.#request;
    await this.#transport.end(result);
  }

  #track(request: Promise<Answer>): void {
    this.#request = request.then((answer) => {
      this.#request = null;
      if (answer instanceof Fault || !this.#isLate) this.#answer = answer;
      if (this.#answer === NO_INPUT) this.#context.thinkingTime.missed++;
      this.#thinkIfIdle();
      this.#context.wake();
    }, (error) => {
      this.#failure = error;
      this.#context.wake();
    });
  }

  #thinkIfIdle(): void {
    if (this.#request !== null || this.#answer !== PENDING || !this.#isWanted) return;
    this.#isLate = false;
    const answer = this.#transport.move();
    if (answer instanceof Promise) this.#track(answer);
    else this.#answer = answer;
  }
}
