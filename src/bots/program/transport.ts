import { parseMessage } from "../../core/json.ts";
import { reasonOf } from "../../core/refusal.ts";
import { isRecord } from "../../core/schema.ts";
import { quote } from "../../core/wording.ts";
import type { Params, Result } from "../../engine/bot.ts";
import { MARKS_A_MOVE } from "../../engine/mark_book.ts";
import { Fault, type Move, type PlayerContext } from "../../engine/player.ts";
import type { Game } from "../../games/game.ts";
import {
  type RunOptions,
  START_UP_MS,
  type TimedAnswer,
  type Transport,
} from "../remote_player.ts";
import { LOG_CUT, LOG_LINE_LENGTH, LOG_LINES_A_MOVE, timeoutMessage } from "../sandbox/protocol.ts";
import { announcedMoveMs, bankNote, TimeBudget } from "../time_budget.ts";
import { type Connection, type ProgramLog, STDOUT_ADVICE } from "./connection.ts";

const PROTOCOL = 1;
const FLUSH_ADVICE = "if it did answer, it must end the line and flush stdout";

/** A program over all its games. */
export interface Program {
  game: Game;
  params: Params;
  readonly connection: Connection;
  /** Replaces `connection` with a new process. */
  restart(): Fault | null;
}

/** Speaks JSON Lines to a program. Whatever goes wrong, the next game gets a new process. */
export class ProgramTransport implements Transport, ProgramLog {
  readonly #program: Program;
  readonly #context: PlayerContext;
  readonly #options: RunOptions;
  readonly #budget: TimeBudget;
  /** The step of the last message, and how many lines have been logged since. */
  #step = 0;
  #logCount = 0;
  #readyLine = "";
  #hasMoved = false;
  #wasRefused = false;

  constructor(program: Program, context: PlayerContext, options: RunOptions) {
    this.#program = program;
    this.#context = context;
    this.#options = options;
    this.#budget = new TimeBudget(options);
  }

  async start(): Promise<Fault | null> {
    const { connection } = this.#program;
    const isUsed = connection.log !== null;
    const fault = isUsed && connection.death !== null ? connection.death : await this.#greet();
    // What a process did after its last game, such as leaving, must not cost it this one.
    return fault !== null && isUsed ? await this.#startAfresh() : fault;
  }

  async move(): Promise<TimedAnswer | Fault> {
    const { state, seat } = this.#context;
    const { connection } = this.#program;
    const timeout = (): Fault => {
      const message = timeoutMessage(this.#budget.moveMs) + bankNote(this.#options);
      return new Fault("timeout", `${message}; ${FLUSH_ADVICE}`);
    };
    this.#openLog(state.steps);
    const message = { type: "move", view: state.view(seat) };
    const reply = await connection.request(message, this.#budget.limitMs, timeout);
    if (reply instanceof Fault) return await this.#retryIfBehind(reply);
    const { line, ms } = reply;
    if (!this.#budget.spend(ms)) return connection.kill(timeout());
    const answer = this.#read(line);
    this.#wasRefused = answer instanceof Fault;
    if (answer instanceof Fault) return await this.#retryIfBehind(answer);
    this.#hasMoved = true;
    return { answer, totalMs: ms, slowestMs: ms };
  }

  end(result: Result): Promise<void> {
    const { connection } = this.#program;
    this.#openLog(result.steps);
    if (connection.death === null) connection.send({ type: "end", result });
    // The refused line may have been a stray one, with the real answer still to come.
    if (this.#wasRefused) connection.close();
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
    const kept = this.#isUncut ? text : text.slice(0, LOG_LINE_LENGTH);
    this.#context.log(this.#step, this.isFull ? LOG_CUT : kept);
  }

  /**
   * A line left over from its last game is taken for the answer to `start`, and the real answer
   * then spoils the first move. That is not this game's fault, so a new process is asked.
   */
  async #retryIfBehind(fault: Fault): Promise<TimedAnswer | Fault> {
    const mayBeBehind = !this.#hasMoved && this.#readyLine !== this.#program.connection.readyLine;
    if (!mayBeBehind || fault.kind === "timeout") return fault;
    return await this.#startAfresh() ?? await this.move();
  }

  async #startAfresh(): Promise<Fault | null> {
    return this.#program.restart() ?? await this.#greet();
  }

  async #greet(): Promise<Fault | null> {
    const { state, seat } = this.#context;
    const { connection, game, params } = this.#program;
    connection.log = this;
    this.#openLog(state.steps);
    const moveMs = announcedMoveMs(this.#options, this.#context);
    const view = state.view(seat);
    const reply = await connection.request(
      { type: "start", protocol: PROTOCOL, game: game.id, seat, moveMs, params, view },
      this.#options.question?.isUntimed ? Infinity : START_UP_MS,
      () => new Fault("timeout", `did not answer "start" in ${START_UP_MS} ms; ${FLUSH_ADVICE}`),
    );
    if (reply instanceof Fault) return reply;
    this.#readyLine = reply.line;
    connection.readyLine ??= reply.line;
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

  /** The match would refuse it too, but could not tell that it may be a stray print. */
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
