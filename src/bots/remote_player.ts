import type { Params, Result } from "../engine/bot.ts";
import {
  type Answer,
  Fault,
  type Move,
  NO_INPUT,
  PENDING,
  type Player,
  type PlayerContext,
} from "../engine/player.ts";
import type { Game } from "../games/game.ts";
import type { TimeLimits } from "./time_budget.ts";

/** How long loading, `start` and `end` may each take. */
export const START_UP_MS = 5000;

/** What `bot ask` wants of a bot. It is shown each recorded view, so it does not run ahead. */
export interface Question {
  /** The step whose log has no cap. */
  step: number;
  /** Whether a program may take as long as it likes to start. */
  isUntimed?: boolean;
  /** Makes a module wait for a debugger at `step`. It is called with the inspector's URL. */
  onInspector?(url: string): void;
}

/** How a bot is run. */
export interface RunOptions extends TimeLimits {
  question?: Question;
}

/** A bot's answer, with the time that it and the moves before it took. */
export interface TimedAnswer {
  answer: Move | typeof NO_INPUT;
  totalMs: number;
  slowestMs: number;
}

/** The way to one bot for one game. It is given one request at a time, and ends each in time. */
export interface Transport {
  start(): Promise<Fault | null>;
  /** Shows the bot its view. One that runs ahead gives `onAhead` the moves before its answer. */
  move(onAhead: (moves: readonly Move[]) => void): Promise<TimedAnswer | Fault>;
  end(result: Result): Promise<void>;
}

/** A process or a server that has said what it plays, and can play one game after another. */
export interface RunningBot {
  game: Game;
  /** What it calls itself. */
  name: string | null;
  /** The seat counts that it has declared, if any. */
  seats?: readonly number[] | null;
  /** Those that its label sets, as values. */
  params?: Params;
  createTransport(context: PlayerContext): Transport;
  close(): void;
}

/** A bot outside this process, in one seat of one game. */
export class RemotePlayer implements Player {
  readonly #transport: Transport;
  readonly #context: PlayerContext;
  /** The request under way. It settles once its answer has been dealt with. */
  #request: Promise<void> | null = null;
  /** The answers that have come, and how many of them have been taken. */
  #answers: Answer[] = [];
  #taken = 0;
  /** Whether the match has asked and not yet been answered. */
  #wanted = false;
  /** Whether the match has gone on without the answer that is being thought about. */
  #late = false;

  constructor(transport: Transport, context: PlayerContext) {
    this.#transport = transport;
    this.#context = context;
    this.#track(this.#start());
  }

  ask(): void {
    if (this.#wanted) {
      this.#context.thinkingTime.missed++;
      this.#late = true;
    }
    this.#wanted = true;
    this.#thinkIfIdle();
  }

  take(): Answer {
    if (this.#taken === this.#answers.length) return PENDING;
    this.#wanted = false;
    return this.#answers[this.#taken++];
  }

  async end(result: Result): Promise<void> {
    this.#wanted = false;
    await this.#request;
    await this.#transport.end(result);
  }

  #track(request: Promise<void>): void {
    this.#request = request.then(() => {
      this.#request = null;
      this.#thinkIfIdle();
      this.#context.wake();
    });
  }

  #thinkIfIdle(): void {
    const isIdle = this.#request === null && this.#taken === this.#answers.length;
    if (isIdle && this.#wanted) this.#track(this.#think());
  }

  async #start(): Promise<void> {
    const fault = await this.#transport.start();
    if (fault !== null) this.#enqueue([fault]);
  }

  async #think(): Promise<void> {
    const { thinkingTime, wake } = this.#context;
    this.#late = false;
    const reply = await this.#transport.move((moves) => {
      thinkingTime.moves += moves.length;
      this.#enqueue(moves);
      wake();
    });
    if (reply instanceof Fault) return this.#enqueue([reply]);
    thinkingTime.moves++;
    thinkingTime.totalMs += reply.totalMs;
    thinkingTime.slowestMs = Math.max(thinkingTime.slowestMs, reply.slowestMs);
    if (this.#late) return;
    if (reply.answer === NO_INPUT) thinkingTime.missed++;
    this.#enqueue([reply.answer]);
  }

  #enqueue(answers: readonly Answer[]): void {
    this.#answers = this.#answers.slice(this.#taken).concat(answers);
    this.#taken = 0;
  }
}
