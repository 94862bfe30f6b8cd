import { reasonOf } from "../../core/refusal.ts";
import { Fault } from "../../engine/player.ts";
import { OutOfHandles } from "../../platform/files.ts";
import { Deadline } from "../deadline.ts";
import { withOriginals } from "../freeze.ts";
import { type Question, START_UP_MS } from "../remote_player.ts";
import { freeInspectorPort } from "./inspector.ts";
import {
  ERROR_LINE_LENGTH,
  GRACE_MS,
  LOG_LINE_LENGTH,
  type Reply,
  type Request,
  timeoutMessage,
} from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";
import { type Sources, withPaths } from "./sources.ts";

const ANSWERS = { load: "loaded", start: "done", move: "action", end: "done" } as const;

type RequestType = keyof typeof ANSWERS;
type AnswerTo<Type extends RequestType> = Extract<Reply, { type: typeof ANSWERS[Type] }> | Fault;

interface Awaited {
  type: RequestType;
  limitMs: number;
  bankMs: number;
  /** The last error that nothing has caught since the request was sent. */
  uncaught?: string;
}

/** What a bot's process says on the way to an answer. */
export interface Progress {
  ahead(moves: string): void;
  /** `step` is null for a line that was written past `console`. */
  log(step: number | null, text: string): void;
  mark(mark: unknown): void;
}

/** One request at a time to a bot's process, each ending in an answer or a fault, in time. */
export class Connection {
  /** Settles when the bot has loaded. */
  readonly loaded: Promise<AnswerTo<"load">>;
  readonly inspectorPort?: number;
  progress: Progress;
  readonly #question?: Question;
  #sandbox: Sandbox | null = null;
  #death: Fault | null = null;
  #awaited: Awaited | null = null;
  #settle: (answer: Reply | Fault) => void = () => {};
  readonly #deadline = new Deadline(() => this.#giveUp());

  constructor(sources: Sources, progress: Progress, question?: Question) {
    this.progress = progress;
    this.#question = question;
    this.inspectorPort = question?.onInspector && freeInspectorPort();
    this.loaded = this.#expect("load", START_UP_MS);
    try {
      this.#sandbox = new Sandbox(sources, {
        reply: (reply) => this.#receive(reply),
        stray: (text) => this.progress.log(null, text.slice(0, LOG_LINE_LENGTH)),
        died: (fault) => this.#die(fault),
      }, this.inspectorPort);
    } catch (error) {
      this.#die(new Fault("load", `its process cannot be started: ${reasonOf(error)}`));
      if (error instanceof OutOfHandles) throw error;
    }
  }

  get alive(): boolean {
    return this.#death === null;
  }

  request<R extends Request>(request: R): Promise<AnswerTo<R["type"]>> {
    if (this.#death !== null) return Promise.resolve(this.#death);
    this.#sandbox?.send(request);
    return request.type === "move"
      ? this.#expect<R["type"]>(request.type, request.moveMs, request.bankMs)
      : this.#expect<R["type"]>(request.type, START_UP_MS);
  }

  close(): void {
    this.#die(new Fault("exit", "was stopped"));
  }

  #expect<Type extends RequestType>(
    type: Type,
    limitMs: number,
    bankMs = 0,
  ): Promise<AnswerTo<Type>> {
    this.#awaited = { type, limitMs, bankMs };
    this.#setDeadline(this.#awaited);
    // `#receive` settles it only with the answer to `type`.
    return new Promise((resolve) => this.#settle = (answer) => resolve(answer as AnswerTo<Type>));
  }

  #setDeadline({ limitMs, bankMs }: Awaited): void {
    this.#deadline.set(limitMs + bankMs + GRACE_MS);
  }

  /** A callback that has thrown never settles the promise that waits for it: that is the cause. */
  #giveUp(): void {
    const { limitMs, uncaught } = this.#awaited!;
    this.#die(
      uncaught === undefined
        ? new Fault("timeout", timeoutMessage(limitMs))
        : new Fault("error", `gave no answer within ${limitMs} ms, after ${uncaught}`),
    );
  }

  #receive(reply: Reply): void {
    const awaited = this.#awaited;
    if (reply.type === "log") {
      const isUncut = reply.step === this.#question?.step;
      const text = withOriginals(reply.text);
      this.progress.log(reply.step, isUncut ? text : text.slice(0, LOG_LINE_LENGTH));
    } else if (reply.type === "inspector") {
      this.#question?.onInspector?.(reply.url);
    } else if (reply.type === "mark") {
      this.progress.mark(reply.mark);
    } else if (reply.type === "uncaught") {
      const message = withPaths(reply.message).slice(0, ERROR_LINE_LENGTH);
      if (awaited !== null) awaited.uncaught = message;
      this.progress.log(reply.step, `uncaught: ${message}`);
    } else if (reply.type === "fault") {
      const fault = new Fault(reply.kind, withPaths(reply.message));
      if (awaited === null || reply.kind === "memory") this.#die(fault);
      else this.#finish(fault);
    } else if (reply.type === "ahead" && awaited?.type === "move") {
      this.#setDeadline(awaited);
      this.progress.ahead(reply.moves);
    } else if (reply.type !== "ahead" && awaited !== null && reply.type === ANSWERS[awaited.type]) {
      this.#finish(reply);
    } else this.#die(new Fault("error", `wrote a message out of turn: ${reply.type}`));
  }

  #finish(answer: Reply | Fault): void {
    this.#awaited = null;
    this.#deadline.clear();
    this.#settle(answer);
  }

  #die(fault: Fault): void {
    this.#death ??= fault;
    this.#deadline.close();
    this.#sandbox?.kill();
    this.#finish(this.#death);
  }
}
