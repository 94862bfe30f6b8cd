import { quote } from "../../core/wording.ts";
import { Fault } from "../../engine/player.ts";
import { type ChildListener, Connection, nextTurn, TAIL_BYTES } from "../connection.ts";
import type { Instance } from "../instance_keeper.ts";
import { ProcessGroup } from "./process_group.ts";

export const STDOUT_ADVICE = "stdout is only for answers, so print anything else to stderr";

/** How long a program may take to leave once its input has been closed. */
const LEAVE_MS = 1000;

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
  /** Its answer to the first `start`. */
  readyLine: string | null = null;
  #lastAnswer: string | null = null;
  #lastError = "";

  constructor(command: readonly string[]) {
    this.connection = new Connection(new ProcessGroup(command), this);
  }

  get isAlive(): boolean {
    return this.connection.death === null;
  }

  async request(line: string, limitMs: number, timeout: () => Fault): Promise<string | Fault> {
    const answer = await this.connection.request(line, limitMs, timeout);
    // What it logged before it answered comes through another pipe, and belongs to this request.
    await nextTurn();
    // A second line may have come with the answer, which breaks the protocol.
    const { death } = this.connection;
    return death?.kind === "error" ? death : answer;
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
      // A stray print is taken for the answer, so the line before is often the one to blame.
      const what = this.#lastAnswer === null
        ? `wrote ${quote(line)} when nothing was asked`
        : `answered twice, with ${quote(this.#lastAnswer)} and then ${quote(line)}`;
      connection.kill(new Fault("error", `${what}; ${STDOUT_ADVICE}`));
    }
  }

  readError(line: string): void {
    this.#lastError = line.trimEnd().slice(0, TAIL_BYTES);
    this.log?.add(line.trimEnd());
  }

  isLogFull(): boolean {
    return this.log?.isFull ?? false;
  }

  explainExit(how: string): Fault {
    return new Fault("exit", this.#lastError ? `${how}, after: ${this.#lastError}` : how);
  }
}
