import type { Result } from "../../engine/bot.ts";
import { Random } from "../../core/random.ts";
import type { Seat } from "../../engine/rules.ts";
import type { PlayerContext } from "../../engine/contestant.ts";
import { Fault, PENDING, type Player } from "../../engine/player.ts";
import type { Connection, Progress } from "./connection.ts";
import { FIRST_MOVE_CODE, LOG_LINE_LENGTH, LOG_LINES_A_MOVE } from "./protocol.ts";

/** More moves than any game lets a bot make without the arcade's word. */
const MAX_AHEAD = 2 ** 20;

/** A sandboxed bot in one seat of one game. */
export class BotPlayer implements Player, Progress {
  readonly #connection: Connection;
  readonly #context: PlayerContext;
  readonly #moveMs: number;
  readonly #feedActions: readonly unknown[];
  #state: unknown;
  #seat: Seat = 0;
  #wake: () => void = () => {};
  /** The request under way. It settles once its answer has been dealt with. */
  #work: Promise<void> | null = null;
  #started = false;
  /** The step of the last view that the bot's process has. */
  #known: number | null = null;
  /** Moves made while running ahead, and how many of them have been played. */
  #ahead = "";
  #played = 0;
  #answer: unknown = PENDING;
  /** Whether the match has asked and not yet been answered. */
  #wanted = false;
  /** Whether the match has gone on without the answer that is being thought about. */
  #late = false;
  #logStep = 0;
  #logCount = 0;

  constructor(connection: Connection, context: PlayerContext, moveMs: number) {
    this.#connection = connection;
    this.#context = context;
    this.#moveMs = moveMs;
    this.#feedActions = context.rules.feed?.actions ?? [];
    connection.progress = this;
  }

  begin(state: unknown, seat: Seat, wake: () => void): void {
    this.#state = state;
    this.#seat = seat;
    this.#wake = wake;
    this.#run(this.#start());
  }

  ask(): void {
    if (this.#wanted) {
      this.#context.timing.missed++;
      this.#late = true;
    }
    this.#wanted = true;
    this.#thinkIfIdle();
  }

  take(): unknown {
    if (this.#played < this.#ahead.length) {
      this.#wanted = false;
      this.#known!++;
      return this.#feedActions[this.#ahead.charCodeAt(this.#played++) - FIRST_MOVE_CODE];
    }
    const answer = this.#answer;
    if (answer !== PENDING) this.#wanted = false;
    this.#answer = PENDING;
    return answer;
  }

  async end(result: Result): Promise<void> {
    this.#wanted = false;
    await this.#work;
    if (!this.#started || !this.#connection.alive) return;
    const answer = await this.#connection.request({ type: "end", result });
    if (answer instanceof Fault) this.#context.log(result.steps, `in end(): ${answer.message}`);
  }

  ahead(moves: string): void {
    this.#ahead = this.#ahead.slice(this.#played) + moves;
    this.#played = 0;
    this.#context.timing.moves += moves.length;
    if (this.#ahead.length > MAX_AHEAD) this.#connection.close();
    this.#wake();
  }

  /** The bot's process keeps to the cap by itself, unless the bot goes round it. */
  log(step: number | null, text: string): void {
    const current = (this.#known ?? 0) + this.#ahead.length - this.#played;
    if (current !== this.#logStep) this.#logCount = 0;
    this.#logStep = current;
    // `start`, the first move and `end` may all speak of one step.
    if (++this.#logCount > 3 * LOG_LINES_A_MOVE) return;
    this.#context.log(step ?? current, text.slice(0, LOG_LINE_LENGTH));
  }

  #run(work: Promise<void>): void {
    this.#work = work.then(() => {
      this.#work = null;
      this.#thinkIfIdle();
      this.#wake();
    });
  }

  #thinkIfIdle(): void {
    const idle = this.#work === null && this.#answer === PENDING;
    if (idle && this.#wanted && this.#played === this.#ahead.length) this.#run(this.#think());
  }

  async #start(): Promise<void> {
    const { rules, seed } = this.#context;
    let answer = await this.#connection.loaded;
    if (!(answer instanceof Fault)) {
      answer = await this.#connection.request({
        type: "start",
        ...this.#news(),
        mirror: rules.feed?.mirror ?? null,
        random: botRandom(seed, this.#seat),
      });
    }
    if (answer instanceof Fault) this.#answer = answer;
    else this.#started = true;
  }

  async #think(): Promise<void> {
    this.#late = false;
    const request = { type: "move", ...this.#news(), limitMs: this.#moveMs } as const;
    const answer = await this.#connection.request(request);
    if (answer instanceof Fault) this.#answer = answer;
    else if (answer.type === "action") {
      const { timing } = this.#context;
      timing.moves++;
      timing.totalMs += answer.totalMs;
      timing.slowestMs = Math.max(timing.slowestMs, answer.slowestMs);
      if (!this.#late) this.#answer = answer.action;
    }
  }

  #news(): { step: number; news: unknown } {
    const { rules } = this.#context;
    const news = rules.feed === undefined
      ? rules.view(this.#state, this.#seat)
      : rules.feed.news(this.#state, this.#seat, this.#known);
    return { step: this.#known = rules.steps(this.#state), news };
  }
}

/** Folded on the way, so that the steps from the seed cannot be run backwards. */
function botRandom(seed: number, seat: Seat): number[] {
  const [a, b, c, d] = Random.fromSeed(seed, 1 + seat).save();
  return Random.fromSeed((a + Math.imul(b, c | 1) + d) >>> 0).save();
}
