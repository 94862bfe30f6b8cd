import { botRandom, type Judgement, type Params, type Result } from "../../engine/bot.ts";
import { type Answer, Fault, type Move, type PlayerContext } from "../../engine/player.ts";
import type { Game } from "../../games/game.ts";
import type { InstanceKeeper } from "../instance_keeper.ts";
import { LOG_LINES_A_MOVE } from "../log_limits.ts";
import type { RunOptions, Transport } from "../running_bot.ts";
import { FIRST_MOVE_CODE } from "../sandbox/protocol.ts";
import {
  announcedMoveMs,
  slowStartMessage,
  startLimit,
  TimeBudget,
  timeoutMessage,
} from "../time_budget.ts";
import type { GameListener, ModuleInstance } from "./instance.ts";

/** The limit on moves in answer to one request. It is more than any game lets a bot run ahead. */
const MAX_AHEAD = 2 ** 20;
/** Stands for a code that the game's feed does not have. The match finds it illegal. */
const UNKNOWN_MOVE: Move = { action: undefined };
/** A judge has at least this long for a view, since it may search much further than a move does. */
const JUDGE_MS = 10_000;

/** The state of a module that lasts from one game to the next. */
interface RunningModule {
  game: Game;
  params: Params;
  keeper: InstanceKeeper<ModuleInstance>;
}

/**
 * Speaks to a module in its sandbox. Where the game has a mirror, only what has changed is sent, and
 * the bot may run ahead: it answers one request with many moves, which are handed out one by one.
 */
export class ModuleTransport implements Transport, GameListener {
  readonly #module: RunningModule;
  readonly #context: PlayerContext;
  readonly #options: RunOptions;
  readonly #budget: TimeBudget;
  readonly #mirror: Game["mirror"];
  readonly #feedMoves: readonly Move[];
  #hasStarted = false;
  /** The step of the last view that was sent, and how far the bot has run ahead of it. */
  #sentStep: number | null = null;
  #stepsAhead = 0;
  /** The request for a move that is under way. */
  #thinking: Promise<void> | null = null;
  /** The answers that have come, and how many of them have been handed out. */
  #answers: Answer[] = [];
  #taken = 0;
  #onAnswer: () => void = () => {};
  #logStep = 0;
  #logCount = 0;

  constructor(module: RunningModule, context: PlayerContext, options: RunOptions) {
    this.#module = module;
    this.#context = context;
    this.#options = options;
    this.#budget = new TimeBudget(options);
    this.#mirror = options.sendsWholeViews ? undefined : module.game.mirror;
    this.#feedMoves = this.#mirror?.actions.map((action) => ({ action })) ?? [];
  }

  async start(): Promise<Fault | null> {
    const { game, params, keeper } = this.#module;
    const { seed, seat, mark, realTime } = this.#context;
    const { question } = this.#options;
    const request = {
      type: "start",
      ...this.#update(),
      mirror: this.#mirror === undefined ? null : game.id,
      random: botRandom(seed, seat).save(),
      marks: mark !== null,
      context: { params, seat, moveMs: announcedMoveMs(this.#options, this.#context) },
    } as const;
    const fault = await keeper.start(seed, async () => {
      const instance = keeper.current;
      const { inspectorPort, loadMs } = instance;
      instance.listen(this);
      const answer = await instance.request(
        { ...request, question: question && { step: question.step, inspectorPort } },
        startLimit(this.#options) + loadMs,
        slowStartMessage("start", this.#options),
        realTime,
      );
      return answer instanceof Fault ? answer : null;
    });
    this.#hasStarted = fault === null;
    return fault;
  }

  move(): Answer | Promise<Answer> {
    if (this.#taken < this.#answers.length) return this.#answers[this.#taken++];
    this.#thinking ??= this.#think();
    return new Promise((resolve) => this.#onAnswer = () => resolve(this.#answers[this.#taken++]));
  }

  async judge(step: number, view: unknown, played: unknown): Promise<Judgement[] | Fault> {
    const limitMs = Math.max(JUDGE_MS, this.#budget.moveMs);
    const reply = await this.#module.keeper.current.request(
      { type: "judge", step, view, played },
      limitMs,
      `judge() took longer than ${limitMs} ms`,
    );
    return reply instanceof Fault ? reply : reply.judgements;
  }

  async end(result: Result): Promise<void> {
    await this.#thinking;
    const instance = this.#module.keeper.current;
    if (!this.#hasStarted || !instance.isAlive || !instance.facts.hasEnd) return;
    const slow = `in end(): ${slowStartMessage("return", this.#options)}`;
    const answer = await instance.request({ type: "end", result }, startLimit(this.#options), slow);
    if (answer instanceof Fault) this.#context.log(result.steps, answer.message);
  }

  ahead(codes: string): void {
    this.#stepsAhead += codes.length;
    if (this.#thinking === null || this.#stepsAhead > MAX_AHEAD) {
      this.#module.keeper.current.kill("wrote moves out of turn");
      return;
    }
    const moves = new Array<Move>(codes.length);
    for (let i = 0; i < codes.length; i++) {
      moves[i] = this.#feedMoves[codes.charCodeAt(i) - FIRST_MOVE_CODE] ?? UNKNOWN_MOVE;
    }
    this.#context.thinkingTime.moves += moves.length;
    this.#deliver(moves);
  }

  /** Passes on a line of the log. The sandbox caps the log too, but a bot could bypass that cap. */
  log(step: number | null, text: string): void {
    const current = this.#knownStep ?? 0;
    if (current !== this.#logStep) this.#logCount = 0;
    this.#logStep = current;
    // A step gets three times the usual limit, since `start`, the first move and `end` may all log
    // at it.
    if (++this.#logCount > 3 * LOG_LINES_A_MOVE && current !== this.#options.question?.step) return;
    this.#context.log(step ?? current, text);
  }

  /** Takes a mark. Its step is known, since the moves made before it always arrive first. */
  mark(mark: unknown): void {
    this.#context.mark?.(this.#knownStep ?? 0, mark);
  }

  async #think(): Promise<void> {
    const { moveMs, bankMs, limitMs } = this.#budget;
    const { realTime, thinkingTime } = this.#context;
    const reply = await this.#module.keeper.current.request(
      { type: "move", ...this.#update(), moveMs, bankMs },
      limitMs,
      timeoutMessage(this.#options),
      realTime,
    );
    this.#thinking = null;
    if (reply instanceof Fault) return this.#deliver([reply]);
    this.#budget.withdraw(reply.overrunMs);
    thinkingTime.moves++;
    thinkingTime.totalMs += reply.totalMs;
    thinkingTime.slowestMs = Math.max(thinkingTime.slowestMs, reply.slowestMs);
    this.#deliver([{ action: reply.action }]);
  }

  #deliver(answers: Answer[]): void {
    const isEmpty = this.#taken === this.#answers.length;
    this.#answers = isEmpty ? answers : this.#answers.slice(this.#taken).concat(answers);
    this.#taken = 0;
    const onAnswer = this.#onAnswer;
    this.#onAnswer = (): void => {};
    onAnswer();
  }

  /** The step of the last view that the bot has had. */
  get #knownStep(): number | null {
    return this.#sentStep === null ? null : this.#sentStep + this.#stepsAhead;
  }

  #update(): { step: number; update: unknown } {
    const { state, seat } = this.#context;
    const update = this.#mirror?.update(state, seat, this.#knownStep) ?? state.view(seat);
    this.#sentStep = state.steps;
    this.#stepsAhead = 0;
    return { step: state.steps, update };
  }
}
