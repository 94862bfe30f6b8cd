import type { Declarations, Judgement, Params, Result } from "../engine/bot.ts";
import {
  type Answer,
  Fault,
  NO_INPUT,
  PENDING,
  type Player,
  type PlayerContext,
} from "../engine/player.ts";
import type { Game } from "../games/game.ts";
import type { TimeLimits } from "./time_budget.ts";

/** What `bot ask` wants of a bot. It is shown each recorded view, so it does not run ahead. */
export interface Question {
  /** The step whose log has no cap. */
  step: number;
  /** Makes a module wait for a debugger at `step`. It is called with the inspector's URL. */
  onInspector?(url: string): void;
}

/** How a bot is run. */
export interface RunOptions extends TimeLimits {
  question?: Question;
  /** Set where only a view is known, so that there is no state for a game's mirror to copy. */
  sendsWholeViews?: boolean;
}

/**
 * The way to one bot for one game. It is given one request at a time, and ends each in time. It
 * reads the game's state as soon as it is called, since the match may go on while it waits.
 */
export interface Transport {
  start(): Promise<Fault | null>;
  /** Shows the bot its view, and adds to its thinking time. An answer that is in comes at once. */
  move(): Answer | Promise<Answer>;
  end(result: Result): Promise<void>;
  /** Returns what a module's `judge` thinks of its best actions and of `played`, the best first. */
  judge?(step: number, view: unknown, played: unknown): Promise<Judgement[] | Fault>;
}

/** A process or a server that has said what it plays, and can play one game after another. */
export interface RunningBot {
  game: Game;
  /** The name that the bot gives itself. */
  name: string | null;
  /** The seat counts that it has declared, if any. */
  seats?: readonly number[] | null;
  /** The parameters that its label sets, as values. */
  params?: Params;
  /** A module's parameters, with the type of each. Only a module can take others for each game. */
  paramTypes?: Declarations["paramTypes"];
  hasJudge?: boolean;
  /** Whether it can play `seed` without a new process. */
  isReadyFor(seed: number): boolean;
  createTransport(context: PlayerContext, params?: Params): Transport;
  close(): void;
}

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
