import { checkLength } from "../../core/json.ts";
import { MachineFailure, reasonOf } from "../../core/refusal.ts";
import { Fault } from "../../engine/player.ts";
import { randomHex } from "../../platform/clock.ts";
import { type ChildListener, Connection } from "../connection.ts";
import { launchSandbox } from "./launch.ts";
import {
  HEAP_MB,
  MAX_MESSAGE_LENGTH,
  MESSAGE_PREFIX,
  REALM_PREFIX,
  type RealmRequest,
} from "./protocol.ts";
import { isProgress, parseReply, type Progress, type Reply } from "./replies.ts";

/** The timeout for a new process's first realm. It is long, since no bot can cause a delay yet. */
const BOOT_MS = 60_000;
/** The timeout for a used process to open another realm. */
const REOPEN_MS = 1000;
/** A used process that holds more memory than this would leave the next bot too little. */
const REUSABLE_MB = 160;

export interface SandboxListener {
  progress(progress: Progress): void;
  /** Takes a line that the bot did not write through `console`. */
  stray(text: string): void;
}

/** A Deno process that may do nothing but compute. All that it sends is checked. */
export class Sandbox implements ChildListener {
  readonly maxLineLength: number;
  readonly connection: Connection<Reply>;
  listener: SandboxListener | null = null;
  /** False once a bot has run in the process's own realm, where it can leave things behind. */
  isReusable = true;
  #runtime: string | null = null;
  #firstError = "";
  #isOutOfHeap = false;

  constructor(
    { inspectorPort, maxLineLength = MAX_MESSAGE_LENGTH }: {
      inspectorPort?: number;
      maxLineLength?: number;
    } = {},
  ) {
    this.maxLineLength = maxLineLength;
    this.connection = new Connection(launchSandbox(inspectorPort), this);
  }

  get isAlive(): boolean {
    return this.connection.death === null;
  }

  /**
   * Drops whatever has run so far, and runs `runtime` in a new realm. Returns false, and ends the
   * process, if an earlier bot has left it unfit.
   */
  async openRealm(runtime: string, isIsolated: boolean): Promise<boolean> {
    const isNew = this.#runtime === null;
    const ticket = randomHex(16);
    const request: RealmRequest = {
      isIsolated,
      ticket,
      ...runtime !== this.#runtime && { runtime },
    };
    this.#runtime = runtime;
    this.isReusable &&= isIsolated;
    const reply = await this.connection.request(
      REALM_PREFIX + JSON.stringify(request),
      isNew ? BOOT_MS : REOPEN_MS,
      () => new Fault("timeout", `it took longer than ${BOOT_MS} ms`),
    );
    if (reply instanceof Fault && isNew) {
      const cause = this.#firstError || reply.message;
      throw new MachineFailure(`this machine cannot start a sandbox: ${cause}`);
    }
    const isFit = isNew ||
      (!(reply instanceof Fault) && reply.type === "opened" && reply.ticket === ticket &&
        reply.residentMb < REUSABLE_MB);
    if (!isFit) this.connection.kill();
    return isFit;
  }

  readOutput(line: string): void {
    if (line === "") return;
    if (!line.startsWith(MESSAGE_PREFIX)) return this.listener?.stray(line);
    const { connection } = this;
    let message: Reply | Progress;
    try {
      checkLength(line, this.maxLineLength);
      message = parseReply(line.slice(MESSAGE_PREFIX.length));
    } catch (error) {
      connection.kill(new Fault("error", `wrote a broken message: ${reasonOf(error)}`));
      return;
    }
    if (isProgress(message)) this.listener?.progress(message);
    else if (message.type === "fault" && message.kind === "memory") {
      connection.kill(new Fault("memory", message.message));
    } else if (connection.isAwaited) connection.answer(message);
    else connection.kill(new Fault("error", `wrote a message out of turn: ${message.type}`));
  }

  readError(line: string): void {
    // The lines after V8's fatal error are dropped, since its own stack would tell the author
    // nothing.
    this.#isOutOfHeap ||= /Last few GCs|Fatal JavaScript (out of memory|invalid size)/.test(line);
    this.#firstError ||= line;
    if (!this.#isOutOfHeap) this.listener?.stray(line);
  }

  isLogFull(): boolean {
    return false;
  }

  explainExit(how: string): Fault {
    if (this.#isOutOfHeap) return new Fault("memory", `used more than ${HEAP_MB} MB of heap`);
    // A bot in an isolated realm cannot send a signal, so the system or a user has sent this one.
    const isFromOutside = this.isReusable && /SIG(KILL|TERM|INT|HUP)/.test(how);
    return new Fault(isFromOutside ? "load" : "exit", how);
  }
}
