import { quote } from "../../core/wording.ts";
import { Fault } from "../../engine/player.ts";
import { after, waitAtMost } from "../../platform/clock.ts";
import { LineReader } from "../../platform/streams.ts";
import { describeExit, drain, READ_BYTES, sendLine } from "../child_process.ts";
import { Deadline } from "../deadline.ts";
import { ProcessGroup } from "./process_group.ts";

export const STDOUT_ADVICE = "stdout is only for answers, so print anything else to stderr";

const MAX_LINE_LENGTH = 2 ** 18;
/** How much of a log that is being dropped is still read, for a crash's last line. */
const TAIL_BYTES = 400;
/** How long a program may take to leave once its input has been closed. */
const LEAVE_MS = 1000;
/** A child that has left the process group can hold the pipes open for ever. */
const DRAIN_MS = 200;

const encoder = new TextEncoder();
const leaving = new Set<Promise<void>>();

/** Settles when every program that has been closed has ended. */
export async function programsEnded(): Promise<void> {
  await Promise.all(leaving);
}

/** Takes a program's stderr. */
export interface ProgramLog {
  /** Whether further lines would only be dropped. */
  readonly isFull: boolean;
  add(text: string): void;
}

interface TimedLine {
  line: string;
  ms: number;
}

/** One process of a program. Each request ends in a line or a fault, in time. */
export class Connection {
  log: ProgramLog | null = null;
  /** Why it can no longer be used. */
  death: Fault | null = null;
  /** Its answer to the first `start`. */
  readyLine: string | null = null;
  readonly #group: ProcessGroup;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #ended: Promise<void>;
  readonly #deadline = new Deadline(() => this.kill(this.#timeout!()));
  #timeout: (() => Fault) | null = null;
  #settle: ((answer: string | Fault) => void) | null = null;
  #lastAnswer: string | null = null;
  #lastError = "";

  constructor(command: readonly string[]) {
    this.#group = new ProcessGroup(command);
    this.#input = this.#group.leader.stdin.getWriter();
    this.#ended = this.#watch();
  }

  send(message: object): void {
    sendLine(this.#input, message);
  }

  async request(
    message: object,
    limitMs: number,
    timeout: () => Fault,
  ): Promise<TimedLine | Fault> {
    if (this.death !== null) return this.death;
    this.send(message);
    const began = this.#deadline.now();
    this.#timeout = timeout;
    this.#deadline.set(limitMs);
    const line = await new Promise<string | Fault>((resolve) => this.#settle = resolve);
    const ms = this.#deadline.now() - began;
    // What it logged before it answered comes through another pipe, and belongs to this request.
    await nextTurn();
    if (line instanceof Fault) return line;
    return this.#breach ?? { line, ms };
  }

  /** Closes its input, and gives it a moment to deal with its last message. */
  close(): void {
    if (this.death !== null) return;
    this.#fail(new Fault("exit", "was stopped"));
    this.#input.close().catch(() => {});
    const cancel = after(LEAVE_MS, () => this.#group.kill());
    const left = this.#ended.then(() => {
      cancel();
      leaving.delete(left);
    });
    leaving.add(left);
  }

  kill(fault: Fault): Fault {
    this.#group.kill();
    return this.#fail(fault);
  }

  /** How it has broken the protocol, if it has. */
  get #breach(): Fault | null {
    return this.death?.kind === "error" ? this.death : null;
  }

  #fail(fault: Fault): Fault {
    this.death ??= fault;
    this.#deadline.close();
    this.#answer(this.death);
    return this.death;
  }

  #answer(answer: string | Fault): void {
    this.#deadline.clear();
    this.#settle?.(answer);
    this.#settle = null;
  }

  async #watch(): Promise<void> {
    const { stdout, stderr, status } = this.#group.leader;
    const [output, errors] = [new LineReader(MAX_LINE_LENGTH), new LineReader(READ_BYTES)];
    const drained = Promise.all([
      drainFairly(stdout, (bytes) => {
        if (this.death === null) { for (const line of output.feed(bytes)) this.#readOutput(line); }
      }),
      drainFairly(stderr, (bytes) => {
        const wanted = this.log?.isFull ? bytes.subarray(-TAIL_BYTES) : bytes;
        for (const line of errors.feed(wanted)) this.#readError(line);
      }).then(() => errors.feed(encoder.encode("\n")).forEach((line) => this.#readError(line))),
    ]);
    const how = describeExit(await status);
    this.#group.kill();
    this.#input.close().catch(() => {});
    await waitAtMost(DRAIN_MS, drained);

    this.#fail(new Fault("exit", this.#lastError ? `${how}, after: ${this.#lastError}` : how));
  }

  #readOutput(line: string): void {
    if (this.death !== null) return;
    if (line.length >= MAX_LINE_LENGTH) {
      this.kill(new Fault("error", `wrote a line of more than ${MAX_LINE_LENGTH >> 10} kB`));
    } else if (this.#settle === null) {
      // A stray print is taken for the answer, so the line before is often the one to blame.
      const what = this.#lastAnswer === null
        ? `wrote ${quote(line)} when nothing was asked`
        : `answered twice, with ${quote(this.#lastAnswer)} and then ${quote(line)}`;
      this.kill(new Fault("error", `${what}; ${STDOUT_ADVICE}`));
    } else {
      this.#lastAnswer = line;
      this.#answer(line);
    }
  }

  #readError(line: string): void {
    const text = line.trimEnd();
    if (text === "") return;
    this.#lastError = text.slice(0, TAIL_BYTES);
    this.log?.add(text);
  }
}

function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** A flood must not keep the timers and the other games waiting. */
function drainFairly(
  stream: ReadableStream<Uint8Array>,
  read: (bytes: Uint8Array) => void,
): Promise<void> {
  return drain(stream, (bytes) => {
    read(bytes);
    return bytes.length > READ_BYTES / 16 ? nextTurn() : undefined;
  });
}
