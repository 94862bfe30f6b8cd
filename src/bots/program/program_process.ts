import { quote } from "../../core/wording.ts";
import { Fault } from "../../engine/player.ts";
import { type ChildListener, Connection, nextTurn, TAIL_BYTES } from "../connection.ts";
import type { Instance } from "../instance_keeper.ts";
import { crashReason } from "./diagnosis.ts";
import { type Place, ProcessGroup } from "./process_group.ts";
import { UsageWatch } from "./usage.ts";

export const STDOUT_ADVICE = "stdout is only for answers, so print anything else to stderr";

/** How long a program may take to leave once its input has been closed. */
const LEAVE_MS = 1000;
/** How many of its last lines on stderr are kept, to tell why it crashed. */
const TAIL_LINES = 40;
/** Signals by exit status, since bubblewrap reports a signal as 128 plus its number. */
const SIGNALS: Record<string, string> = { 134: "SIGABRT", 136: "SIGFPE", 139: "SIGSEGV" };

/** Takes a program's stderr. */
export interface ProgramLog {
  /** Whether further lines would only be dropped. */
  readonly isFull: boolean;
  add(text: string): void;
}

/** One process of a program. It must answer each request with exactly one line. */
export class ProgramProcess implements Instance, ChildListener {
  readonly maxLineLength = 2 ** 18;
  readonly connection: Connection<string>;
  log: ProgramLog | null = null;
  /** The program's answer to the first `start`. */
  readyLine: string | null = null;
  #lastAnswer: string | null = null;
  readonly #lastErrors: string[] = [];
  readonly #usage: UsageWatch | null = null;
  readonly #withOriginals: (text: string) => string;

  /** `withOriginals` turns the paths of a project's copies into those of the author's files. */
  constructor(
    command: readonly string[],
    place: Place = {},
    withOriginals = (text: string) => text,
  ) {
    const group = new ProcessGroup(command, place);
    this.connection = new Connection(group, this);
    this.#withOriginals = withOriginals;
    if (!place.isSandboxed) return;
    const usage = this.#usage = new UsageWatch(
      group.process.pid,
      (fault) => this.connection.kill(fault),
    );
    void group.process.status.then(() => usage[Symbol.dispose]());
  }

  get isAlive(): boolean {
    return this.connection.death === null;
  }

  async request(line: string, limitMs: number, timeout: () => Fault): Promise<string | Fault> {
    const answer = await this.connection.request(line, limitMs, timeout);
    // One turn of the event loop lets in what it logged before it answered, which comes through
    // another pipe.
    await nextTurn();
    this.#usage?.checkAfter(this.connection.elapsedMs);
    // It may have passed a limit, or written a second line, which spoils its answer.
    const { death } = this.connection;
    return death?.kind === "error" || death?.kind === "memory" ? death : answer;
  }

  close(): void {
    this.connection.dismiss(LEAVE_MS);
  }

  readOutput(line: string): void {
    const { connection, maxLineLength } = this;
    if (line.length >= maxLineLength) {
      connection.kill(new Fault("error", `wrote a line of more than ${maxLineLength >> 10} kB`));
    } else if (connection.isAwaited) {
      this.#lastAnswer = line;
      connection.answer(line);
    } else {
      // The message quotes the line before too, since a stray print is taken for the answer and is
      // often to blame.
      const what = this.#lastAnswer === null
        ? `wrote ${quote(line)} when nothing was asked`
        : `answered twice, with ${quote(this.#lastAnswer)} and then ${quote(line)}`;
      connection.kill(new Fault("error", `${what}; ${STDOUT_ADVICE}`));
    }
  }

  readError(line: string): void {
    if (this.#lastErrors.push(line.trimEnd().slice(0, TAIL_BYTES)) > TAIL_LINES) {
      this.#lastErrors.shift();
    }
    if (this.log?.isFull === false) this.log.add(this.#withOriginals(line.trimEnd()));
  }

  isLogFull(): boolean {
    return this.log?.isFull ?? false;
  }

  explainExit(how: string): Fault {
    const signal = this.#usage && SIGNALS[how.split(" ").at(-1)!];
    const ending = signal ? `was ended by ${signal}` : how;
    const reason = this.#withOriginals(crashReason(this.#lastErrors));
    const kind = /OutOfMemoryError/.test(reason) ? "memory" : "exit";
    return new Fault(kind, reason === "" ? ending : `${ending}, after: ${reason}`);
  }
}
