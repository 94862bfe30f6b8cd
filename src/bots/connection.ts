/** A child process that is sent lines and answers with lines: a sandbox, or a program. */

import { MachineFailure } from "../core/refusal.ts";
import { Fault } from "../engine/player.ts";
import { after, waitAtMost } from "../platform/clock.ts";
import { OutOfHandles } from "../platform/files.ts";
import { isOutOfHandles } from "../platform/requirements.ts";
import { LineReader } from "../platform/streams.ts";
import { Deadline } from "./deadline.ts";

/** The size of the buffer for one read. */
const READ_BYTES = 2 ** 16;
/** How much of a log that is being dropped is still read, for a crash's last line. */
export const TAIL_BYTES = 400;
/** How long an ended child's pipes are still read. A process that it started may hold them open. */
const DRAIN_MS = 200;

const encoder = new TextEncoder();
/** For each dismissed child that is still running, the promise of its end. */
const leaving = new Set<Promise<void>>();

/** Settles when every process that was given time to leave has ended. */
export async function childrenEnded(): Promise<void> {
  await Promise.all(leaving);
}

/** The error for a process that the system would not start, as when it is out of memory. */
export function spawnFailure(cause: unknown): MachineFailure {
  if (isOutOfHandles(cause)) return new OutOfHandles();
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new MachineFailure(`this machine cannot start a process for a bot: ${reason}`);
}

/** The fault of a bot that the arcade itself has ended. */
export function stoppedFault(): Fault {
  return new Fault("exit", "was stopped");
}

export interface Child {
  /** All three of its streams are piped. */
  readonly process: Deno.ChildProcess;
  /** Ends it and whatever it has started. It may have ended already. */
  kill(): void;
}

export interface ChildListener {
  /** The limit on a line of stdout. A longer line comes in pieces. */
  readonly maxLineLength: number;
  readOutput(line: string): void;
  readError(line: string): void;
  /** Whether further lines of stderr would only be dropped. */
  isLogFull(): boolean;
  /** The fault for a process that has ended by itself. `how` is such as "exited with status 1". */
  explainExit(how: string): Fault;
}

/** Takes one request at a time, and ends each with an answer or a fault, in time. */
export class Connection<Answer> {
  /** The fault that has ended the connection, or null while it works. */
  death: Fault | null = null;
  /** How long the last request took. */
  elapsedMs = 0;
  readonly #child: Child;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #ended: Promise<void>;
  readonly #deadline = new Deadline(() => this.kill(this.#awaited!.timeout()));
  #awaited: { began: number; timeout(): Fault; settle(answer: Answer | Fault): void } | null = null;

  constructor(child: Child, listener: ChildListener) {
    this.#child = child;
    this.#input = child.process.stdin.getWriter();
    this.#ended = this.#watch(listener);
  }

  get isAwaited(): boolean {
    return this.#awaited !== null;
  }

  /** Sends a line. A failed write is ignored, since the exit of the process will report it. */
  send(line: string): void {
    this.#input.write(encoder.encode(`${line}\n`)).catch(() => {});
  }

  /** Waits until the listener calls `answer`. After `limitMs` the process is killed. */
  request(line: string, limitMs: number, timeout: () => Fault): Promise<Answer | Fault> {
    if (this.death !== null) return Promise.resolve(this.death);
    this.send(line);
    this.#deadline.set(limitMs);
    const began = this.#deadline.now();
    return new Promise((settle) => this.#awaited = { began, timeout, settle });
  }

  /** Gives the request under way `limitMs` from now. */
  extend(limitMs: number): void {
    if (this.isAwaited) this.#deadline.set(limitMs);
  }

  answer(answer: Answer | Fault): void {
    if (this.#awaited === null) return;
    const { began, settle } = this.#awaited;
    this.elapsedMs = this.#deadline.now() - began;
    this.#awaited = null;
    this.#deadline.clear();
    settle(answer);
  }

  kill(fault: Fault = stoppedFault()): Fault {
    this.#child.kill();
    return this.#die(fault);
  }

  /** Closes its input, and kills it if it has not left after `graceMs`. */
  dismiss(graceMs: number): void {
    if (this.death !== null) return;
    this.#die(stoppedFault());
    this.#input.close().catch(() => {});
    const cancel = after(graceMs, () => this.#child.kill());
    const left = this.#ended.then(() => {
      cancel();
      leaving.delete(left);
    });
    leaving.add(left);
  }

  #die(fault: Fault): Fault {
    this.death ??= fault;
    this.#deadline.close();
    this.answer(this.death);
    return this.death;
  }

  async #watch(listener: ChildListener): Promise<void> {
    const { stdout, stderr, status } = this.#child.process;
    const [output, errors] = [new LineReader(listener.maxLineLength), new LineReader(READ_BYTES)];
    const readErrors = (bytes: Uint8Array): void => {
      for (const line of errors.feed(bytes)) if (line.trim() !== "") listener.readError(line);
    };
    const drained = Promise.all([
      drain(stdout, (bytes) => {
        if (this.death !== null) return;
        for (const line of output.feed(bytes)) if (this.death === null) listener.readOutput(line);
      }),
      drain(
        stderr,
        (bytes) => readErrors(listener.isLogFull() ? bytes.subarray(-TAIL_BYTES) : bytes),
      ).then(() => readErrors(encoder.encode("\n"))),
    ]);
    const { code, signal } = await status;
    this.#child.kill();
    this.#input.close().catch(() => {});
    await waitAtMost(DRAIN_MS, drained);
    this.#die(
      listener.explainExit(signal ? `was ended by ${signal}` : `exited with status ${code}`),
    );
  }
}

/** Waits for one turn of the event loop. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** Reads to the end, since a child blocks on a full pipe. `bytes` are valid only during the call. */
async function drain(
  stream: ReadableStream<Uint8Array>,
  read: (bytes: Uint8Array) => void,
): Promise<void> {
  const reader = stream.getReader({ mode: "byob" });
  for (let buffer = new ArrayBuffer(READ_BYTES);;) {
    const { done, value: bytes } = await reader.read(new Uint8Array(buffer));
    if (done) return;
    read(bytes);
    buffer = bytes.buffer;
    // A flood of output must not keep the timers and the other games waiting.
    if (bytes.length > READ_BYTES / 16) await nextTurn();
  }
}
