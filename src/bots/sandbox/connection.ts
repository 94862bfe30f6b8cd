import { reasonOf } from "../../core/refusal.ts";
import { Fault } from "../../engine/player.ts";
import { after, now } from "../../platform/clock.ts";
import { START_UP_MS } from "../remote_player.ts";
import { type Reply, type Request, timeoutMessage } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";
import { type Sources, withPaths } from "./sources.ts";

/**
 * The bot's process times each move itself, so our deadline is only for one that never answers.
 * As a second timer it also lets in an answer that came while we were stopped by Ctrl-Z.
 */
const GRACE_MS = 200;

const ANSWERS = { load: "loaded", start: "done", move: "action", end: "done" } as const;

type RequestType = keyof typeof ANSWERS;
type AnswerTo<Type extends RequestType> = Extract<Reply, { type: typeof ANSWERS[Type] }> | Fault;

/** What a bot's process says on the way to an answer. */
export interface Progress {
  ahead(moves: string): void;
  /** `step` is null for a line that was written past `console`. */
  log(step: number | null, text: string): void;
}

/** One request at a time to a bot's process, each ending in an answer or a fault, in time. */
export class Connection {
  /** Settles when the bot has loaded. */
  readonly loaded: Promise<AnswerTo<"load">>;
  progress: Progress;
  #sandbox: Sandbox | null = null;
  #death: Fault | null = null;
  #awaited: { type: RequestType; limitMs: number } | null = null;
  #settle: (answer: Reply | Fault) => void = () => {};
  #deadline = 0;
  #alarmAt = Infinity;
  #cancelAlarm: () => void = () => {};

  constructor(sources: Sources, progress: Progress) {
    this.progress = progress;
    this.loaded = this.#expect("load", START_UP_MS);
    try {
      this.#sandbox = new Sandbox(sources, {
        reply: (reply) => this.#receive(reply),
        stray: (text) => this.progress.log(null, text),
        died: (fault) => this.#die(fault),
      });
    } catch (error) {
      this.#die(new Fault("load", `its temporary folder cannot be made: ${reasonOf(error)}`));
    }
  }

  get alive(): boolean {
    return this.#death === null;
  }

  request<R extends Request>(request: R): Promise<AnswerTo<R["type"]>> {
    if (this.#death !== null) return Promise.resolve(this.#death);
    this.#sandbox?.send(request);
    return this.#expect<R["type"]>(
      request.type,
      request.type === "move" ? request.limitMs : START_UP_MS,
    );
  }

  close(): void {
    this.#die(new Fault("exit", "was stopped"));
  }

  #expect<Type extends RequestType>(type: Type, limitMs: number): Promise<AnswerTo<Type>> {
    this.#awaited = { type, limitMs };
    this.#setDeadline(limitMs);
    // `#receive` settles it only with the answer to `type`.
    return new Promise((resolve) => this.#settle = (answer) => resolve(answer as AnswerTo<Type>));
  }

  /** One timer serves many requests, since setting one for each would cost as much as the pipe. */
  #setDeadline(limitMs: number): void {
    this.#deadline = now() + limitMs;
    if (this.#deadline < this.#alarmAt) this.#setAlarm(this.#deadline, false);
  }

  #setAlarm(at: number, isFinal: boolean): void {
    this.#cancelAlarm();
    this.#alarmAt = at;
    this.#cancelAlarm = after(at - now(), () => {
      this.#alarmAt = Infinity;
      if (this.#awaited === null) return;
      if (now() < this.#deadline) this.#setAlarm(this.#deadline, false);
      else if (!isFinal || this.#deadline > at - GRACE_MS) this.#setAlarm(now() + GRACE_MS, true);
      else this.#die(new Fault("timeout", timeoutMessage(this.#awaited.limitMs)));
    });
  }

  #receive(reply: Reply): void {
    const awaited = this.#awaited;
    if (reply.type === "log") this.progress.log(reply.step, reply.text);
    else if (reply.type === "fault") {
      const fault = new Fault(reply.kind, withPaths(reply.message));
      if (awaited === null || reply.kind === "memory") this.#die(fault);
      else this.#finish(fault);
    } else if (reply.type === "ahead" && awaited?.type === "move") {
      this.#setDeadline(awaited.limitMs);
      this.progress.ahead(reply.moves);
    } else if (reply.type !== "ahead" && awaited !== null && reply.type === ANSWERS[awaited.type]) {
      this.#finish(reply);
    } else this.#die(new Fault("error", `wrote a message out of turn: ${reply.type}`));
  }

  #finish(answer: Reply | Fault): void {
    this.#awaited = null;
    this.#settle(answer);
  }

  #die(fault: Fault): void {
    this.#death ??= fault;
    this.#cancelAlarm();
    this.#sandbox?.kill();
    this.#finish(this.#death);
  }
}
