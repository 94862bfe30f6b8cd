import { parseMessage } from "../../core/json.ts";
import { reasonOf } from "../../core/refusal.ts";
import { isRecord } from "../../core/schema.ts";
import { quote } from "../../core/wording.ts";
import type { Params, Result } from "../../engine/bot.ts";
import { MARKS_A_MOVE } from "../../engine/mark_book.ts";
import { Fault, type Move, type PlayerContext } from "../../engine/player.ts";
import { addMoveTime } from "../../engine/thinking_time.ts";
import type { Game } from "../../games/game.ts";
import { onFreeCore } from "../cores.ts";
import type { InstanceKeeper } from "../instance_keeper.ts";
import { cutLogLine, LOG_LINES_A_MOVE } from "../log_limits.ts";
import type { RunOptions, Transport } from "../running_bot.ts";
import {
  announcedMoveMs,
  slowStartMessage,
  startLimit,
  TimeBudget,
  timeoutMessage,
} from "../time_budget.ts";
import { asksForObservations, observationSource } from "./observation.ts";
import { type ProgramLog, type ProgramProcess, STDOUT_ADVICE } from "./program_process.ts";

const PROTOCOL = 1;
/** A move message lists the legal actions if there are no more than this. */
const MOST_ACTIONS = 10_000;
const FLUSH_ADVICE = "if it did answer, it must end the line and flush stdout";

/** The state of a program that lasts from one game to the next. */
interface RunningProgram {
  game: Game;
  params: Params;
  /** Whether its `bot.json` asks for observations. Its answer to `start` may ask too. */
  observation: boolean;
  keeper: InstanceKeeper<ProgramProcess>;
}

/** Speaks JSON Lines to a program. Whatever goes wrong, the next game gets a new process. */
export class ProgramTransport implements Transport, ProgramLog {
  readonly #program: RunningProgram;
  readonly #context: PlayerContext;
  readonly #options: RunOptions;
  readonly #budget: TimeBudget;
  readonly #startLine: string;
  /** The step of the last message, and how many lines have been logged since. */
  #step: number;
  #logCount = 0;
  #readyLine = "";
  /** Makes the `observation` of a move message, if the program has asked for one. */
  #observe?: () => unknown;
  #hasMoved = false;
  #wasRefused = false;

  constructor(
    program: RunningProgram,
    context: PlayerContext,
    options: RunOptions,
  ) {
    const { game, params } = program;
    const { state, seat } = context;
    this.#program = program;
    this.#context = context;
    this.#options = options;
    this.#budget = new TimeBudget(options);
    this.#step = state.steps;
    const [moveMs, view] = [announcedMoveMs(options, context), state.view(seat)];
    const message = {
      type: "start",
      protocol: PROTOCOL,
      game: game.id,
      seat,
      moveMs,
      params,
      view,
    };
    this.#startLine = JSON.stringify(message);
  }

  start(): Promise<Fault | null> {
    return this.#program.keeper.start(this.#context.seed, () => this.#greet());
  }

  async move(): Promise<Move | Fault> {
    const { state, seat, thinkingTime } = this.#context;
    const { connection } = this.#program.keeper.current;
    const timeout = (): Fault =>
      new Fault("timeout", `${timeoutMessage(this.#options)}; ${FLUSH_ADVICE}`);
    this.#openLog(state.steps);
    const legal = state.legalActions(seat);
    const actions = legal.length <= MOST_ACTIONS ? legal : undefined;
    const observation = this.#observe?.();
    const line = JSON.stringify({ type: "move", view: state.view(seat), actions, observation });
    const reply = await this.#request(line, this.#budget.limitMs, timeout);
    if (reply instanceof Fault) return await this.#retryIfBehind(reply);
    if (!this.#budget.spend(connection.elapsedMs)) return connection.kill(timeout());
    const answer = this.#read(reply);
    this.#wasRefused = answer instanceof Fault;
    if (answer instanceof Fault) return await this.#retryIfBehind(answer);
    this.#hasMoved = true;
    addMoveTime(thinkingTime, connection.elapsedMs);
    return answer;
  }

  end(result: Result): Promise<void> {
    const process = this.#program.keeper.current;
    this.#openLog(result.steps);
    if (process.isAlive) process.connection.send(JSON.stringify({ type: "end", result }));
    // The process is ended, since the refused line may have been a stray one, with the real answer
    // still to come.
    if (this.#wasRefused) process.close();
    return Promise.resolve();
  }

  get isFull(): boolean {
    return this.#logCount >= LOG_LINES_A_MOVE && !this.#isUncut;
  }

  get #isUncut(): boolean {
    return this.#step === this.#options.question?.step;
  }

  add(text: string): void {
    if (this.isFull) return;
    this.#logCount++;
    this.#context.log(this.#step, this.#isUncut ? text : cutLogLine(text, this.#logCount));
  }

  #request(line: string, limitMs: number, timeout: () => Fault): Promise<string | Fault> {
    const process = this.#program.keeper.current;
    return onFreeCore(() => process.request(line, limitMs, timeout), this.#context.realTime);
  }

  /**
   * A line left over from its last game is taken for the answer to `start`, and the real answer
   * then spoils the first move. That is not this game's fault, so a new process is asked.
   */
  async #retryIfBehind(fault: Fault): Promise<Move | Fault> {
    const mayBeBehind = !this.#hasMoved &&
      this.#readyLine !== this.#program.keeper.current.readyLine;
    if (!mayBeBehind || fault.kind === "timeout") return fault;
    return await this.#program.keeper.startAfresh(this.#context.seed, () => this.#greet()) ??
      await this.move();
  }

  /** A program that ends or stays silent here has not begun to play, so its fault is `load`. */
  async #greet(): Promise<Fault | null> {
    const process = this.#program.keeper.current;
    process.log = this;
    this.#openLog(this.#step);
    const slow = `${slowStartMessage('answer "start"', this.#options)}, and ${FLUSH_ADVICE}`;
    const limitMs = startLimit(this.#options);
    const reply = await this.#request(this.#startLine, limitMs, () => new Fault("load", slow));
    if (reply instanceof Fault) {
      return reply.kind === "exit" ? new Fault("load", reply.message) : reply;
    }
    this.#readyLine = reply;
    process.readyLine ??= reply;
    if (!this.#program.observation && !asksForObservations(reply)) return null;
    const observe = observationSource(this.#program.game, this.#context, this.#options);
    if (observe instanceof Fault) return observe;
    this.#observe = observe;
    return null;
  }

  #openLog(step: number): void {
    this.#step = step;
    this.#logCount = 0;
  }

  #read(line: string): Move | Fault {
    let answer: unknown;
    try {
      answer = parseMessage(line);
    } catch (error) {
      const advice = /^\w+\r?$/.test(line) ? "a JSON string needs double quotes, and " : "";
      const what = `wrote ${quote(line)}, but ${reasonOf(error)}`;
      return new Fault("illegal", `${what}; ${advice}${STDOUT_ADVICE}`);
    }
    if (!isRecord(answer) || !("action" in answer)) return this.#check(answer);
    const marks = [answer.marks ?? []].flat().slice(0, MARKS_A_MOVE + 1);
    for (const mark of marks) this.#context.mark?.(this.#step, mark);
    return this.#check(answer.action);
  }

  /**
   * Refuses an illegal action. The match would too, but could not say that it may be a stray print.
   */
  #check(action: unknown): Move | Fault {
    const { state, seat } = this.#context;
    try {
      if (state.steps === this.#step && state.mustAct(seat)) state.checkAction(seat, action, "bot");
      return { action };
    } catch (error) {
      const hasShape = state.legalActions(seat).some((legal) => typeof legal === typeof action);
      const advice = hasShape && this.#hasMoved ? "" : `; ${STDOUT_ADVICE}`;
      return new Fault("illegal", reasonOf(error) + advice);
    }
  }
}
