import { botRandom, type Params, type Result } from "../../engine/bot.ts";
import { Fault, type Move, type PlayerContext } from "../../engine/player.ts";
import type { Game } from "../../games/game.ts";
import { botModuleUrl } from "../api.ts";
import type { RunOptions, TimedAnswer, Transport } from "../remote_player.ts";
import { announcedMoveMs, bankNote, TimeBudget } from "../time_budget.ts";
import type { Connection, Progress } from "./connection.ts";
import { FIRST_MOVE_CODE, LOG_LINES_A_MOVE } from "./protocol.ts";

/** More moves than any game lets a bot make in answer to one request. */
const MAX_AHEAD = 2 ** 20;
/** Stands for a code that the game's feed does not have. The match finds it illegal. */
const UNKNOWN_MOVE: Move = { action: undefined };

/** Speaks to a bot's process. Where the game has a mirror, only what has changed is sent. */
export class SandboxTransport implements Transport, Progress {
  readonly #connection: Connection;
  readonly #game: Game;
  readonly #params: Params;
  readonly #context: PlayerContext;
  readonly #options: RunOptions;
  readonly #budget: TimeBudget;
  readonly #feedMoves: readonly Move[];
  #started = false;
  /** The step of the last view that was sent, and how far the bot has run ahead of it. */
  #sentStep: number | null = null;
  #stepsAhead = 0;
  #onAhead: (moves: readonly Move[]) => void = () => {};
  #logStep = 0;
  #logCount = 0;

  constructor(
    connection: Connection,
    game: Game,
    params: Params,
    context: PlayerContext,
    options: RunOptions,
  ) {
    this.#connection = connection;
    this.#game = game;
    this.#params = params;
    this.#context = context;
    this.#options = options;
    this.#budget = new TimeBudget(options);
    this.#feedMoves = game.mirror?.actions.map((action) => ({ action })) ?? [];
    connection.progress = this;
  }

  async start(): Promise<Fault | null> {
    const { seed, seat } = this.#context;
    const { question } = this.#options;
    const loaded = await this.#connection.loaded;
    if (loaded instanceof Fault) return loaded;
    const answer = await this.#connection.request({
      type: "start",
      ...this.#update(),
      mirror: this.#game.mirror === undefined ? null : botModuleUrl(this.#game, "mirror"),
      random: botRandom(seed, seat).save(),
      marks: this.#context.mark !== null,
      context: {
        params: this.#params,
        seat,
        moveMs: announcedMoveMs(this.#options, this.#context),
      },
      question: question && { step: question.step, inspectorPort: this.#connection.inspectorPort },
    });
    this.#started = !(answer instanceof Fault);
    return answer instanceof Fault ? answer : null;
  }

  async move(onAhead: (moves: readonly Move[]) => void): Promise<TimedAnswer | Fault> {
    this.#onAhead = onAhead;
    const { moveMs, bankMs } = this.#budget;
    const request = { type: "move", ...this.#update(), moveMs, bankMs } as const;
    const reply = await this.#connection.request(request);
    if (reply instanceof Fault) return this.#withBank(reply);
    this.#budget.withdraw(reply.overrunMs);
    return { answer: { action: reply.action }, totalMs: reply.totalMs, slowestMs: reply.slowestMs };
  }

  async end(result: Result): Promise<void> {
    if (!this.#started || !this.#connection.alive) return;
    const answer = await this.#connection.request({ type: "end", result });
    if (answer instanceof Fault) this.#context.log(result.steps, `in end(): ${answer.message}`);
  }

  ahead(codes: string): void {
    const moves = new Array<Move>(codes.length);
    for (let i = 0; i < codes.length; i++) {
      moves[i] = this.#feedMoves[codes.charCodeAt(i) - FIRST_MOVE_CODE] ?? UNKNOWN_MOVE;
    }
    this.#stepsAhead += moves.length;
    if (this.#stepsAhead > MAX_AHEAD) this.#connection.close();
    this.#onAhead(moves);
  }

  /** The bot's process keeps to the cap by itself, unless the bot goes round it. */
  log(step: number | null, text: string): void {
    const current = this.#knownStep ?? 0;
    if (current !== this.#logStep) this.#logCount = 0;
    this.#logStep = current;
    // `start`, the first move and `end` may all speak of one step.
    if (++this.#logCount > 3 * LOG_LINES_A_MOVE && current !== this.#options.question?.step) return;
    this.#context.log(step ?? current, text);
  }

  /** The moves made before a mark always come before it, so its step is known. */
  mark(mark: unknown): void {
    this.#context.mark?.(this.#knownStep ?? 0, mark);
  }

  #withBank(fault: Fault): Fault {
    if (fault.kind !== "timeout") return fault;
    return new Fault("timeout", fault.message + bankNote(this.#options));
  }

  /** The step of the last view that the bot has had. */
  get #knownStep(): number | null {
    return this.#sentStep === null ? null : this.#sentStep + this.#stepsAhead;
  }

  #update(): { step: number; update: unknown } {
    const { state, seat } = this.#context;
    const update = this.#game.mirror?.update(state, seat, this.#knownStep) ?? state.view(seat);
    this.#sentStep = state.steps;
    this.#stepsAhead = 0;
    return { step: state.steps, update };
  }
}
