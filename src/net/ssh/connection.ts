import type { Socket } from "node:net";
// @ts-types="@types/ssh2"
import ssh2, {
  type Connection as Client,
  type ServerChannel,
  type ServerConfig,
  type Session,
} from "ssh2";
import { counted } from "../../core/wording.ts";
import { after } from "../../platform/clock.ts";
import type { Size } from "../../tui/canvas.ts";
import { answerKeepAlives } from "./keep_alive.ts";
import { BYTE_RATE, type ConnectionLimits, LONGEST_SIDE } from "./limits.ts";
import { type KeyFilter, Login } from "./login.ts";
import type { PasswordCheck } from "./passwords.ts";
import { messageLine, SshTerminal, type Wire } from "./terminal.ts";
import { TokenBucket } from "../token_bucket.ts";

/** How long a client has to read the last message and close the connection. */
const LINGER_MS = 1000;
/** A client that leaves this many bytes unread is disconnected. */
const MAX_UNSENT = 2 ** 21;
/** A key exchange is charged as this many bytes of input, which cost about as much to handle. */
const REKEY_BYTES = 2 ** 14;
/** The smallest packet size that a client may ask for. ssh2 loops for ever on a size of zero. */
const MIN_PACKET = 256;
/** The variables that say what a terminal can show. */
const VARIABLES = ["COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE"];
const WINDOW_TOO_LARGE = `a window may have up to ${LONGEST_SIDE} columns and rows`;

/** What the server needs of the program that receives its guests. */
export interface Reception {
  wantsKey: KeyFilter;
  admit(login: Login, terminal: SshTerminal): void;
}

/** What a connection needs of its server. */
export interface ConnectionHost extends Reception {
  config: ServerConfig;
  limits: ConnectionLimits;
  passwords: PasswordCheck;
  /** Says why the server is full, or returns null if there is room for another guest. */
  whyFull(): string | null;
}

/** One client, from its first byte to its terminal. ssh2 refuses whatever has no listener here. */
export class Connection {
  readonly address: string;
  readonly closed: Promise<unknown>;
  terminal: SshTerminal | null = null;
  readonly #socket: Socket;
  readonly #host: ConnectionHost;
  readonly #bytes = new TokenBucket(BYTE_RATE);
  readonly #login: Login;
  #client: Client | null = null;
  #isClosing = false;
  #cancelTimer = (): void => {};

  constructor(socket: Socket, host: ConnectionHost) {
    this.address = socket.remoteAddress ?? "";
    this.#socket = socket;
    this.#host = host;
    this.#login = new Login(this.address, host.passwords, host.wantsKey);
    this.closed = new Promise((resolve) => socket.once("close", resolve)).then(() => {
      this.terminal?.close();
      this.#cancelTimer();
    });
    this.#setTimer(host.limits.loginMs, () => this.#hangUp());
    // Nagle's algorithm is turned off, or a frame would wait for the last one's acknowledgement.
    socket.setNoDelay(true);
    // Each socket gets its own ssh2 server, which is the only way to match a client to its socket.
    new ssh2.Server(host.config, (client) => this.#greet(client)).injectSocket(socket);
    // Bytes are charged after ssh2 has read them, since they may open the terminal for the refusal.
    socket.on("data", ({ length }) => queueMicrotask(() => this.#charge(length)));
    // ssh2 ends its side after a broken packet, and would then wait for the other.
    socket.once("finish", () => this.#hangUp());
  }

  /** Ends the connection, and gives `reason` if a terminal has been opened. */
  close(reason: string, status?: number): void {
    if (this.terminal === null) this.#hangUp();
    else this.terminal.close(reason, status);
  }

  #greet(client: Client): void {
    this.#client = client;
    client.on("error", () => this.#hangUp());
    client.on("rekey", () => this.#charge(REKEY_BYTES));
    client.on("authentication", (attempt) => this.#login.answer(attempt));
    client.once("session", (accept) => this.#serve(accept()));
  }

  #serve(session: Session): void {
    const environment = new Map<string, string>();
    let window: Size | null = null;
    // `accept` is absent for a request that wants no reply, and gives nothing for a second channel.
    session.on("env", (accept, _reject, { key, val }) => {
      if (VARIABLES.includes(key)) environment.set(key, val);
      accept?.();
    });
    session.on("pty", (accept, _reject, request) => {
      window = { width: request.cols, height: request.rows };
      environment.set("TERM", (request as { term?: string }).term ?? "");
      accept?.();
    });
    session.on("window-change", (_accept, _reject, { cols: width, rows: height }) => {
      window &&= { width, height };
      if (Math.max(width, height) > LONGEST_SIDE) this.terminal?.close(WINDOW_TOO_LARGE);
      else this.terminal?.resize({ width, height });
    });
    session.on("exec", (accept) => {
      this.#refuse(accept(), "this server has the arcade only; connect without a command");
    });
    session.on("shell", (accept) => {
      const problem = this.#host.whyFull() ?? whyUnfit(window, environment.get("TERM"));
      if (problem === null) this.#open(accept(), window!, environment);
      else this.#refuse(accept(), problem);
    });
    session.on("close", () => this.#hangUp());
  }

  #open(channel: ServerChannel | undefined, window: Size, environment: Map<string, string>): void {
    if (!this.#isUsable(channel)) return;
    answerKeepAlives(this.#client!, channel);
    const { idleMs } = this.#host.limits;
    const terminal = this.terminal = new SshTerminal(this.#wireOf(channel), window, environment);
    const idle = `no key was pressed for ${counted(Math.ceil(idleMs / 60_000), "minute")}`;
    const awaitKey = (): void => this.#setTimer(idleMs, () => terminal.close(idle));
    awaitKey();
    channel.on("data", (bytes: Uint8Array) => {
      awaitKey();
      terminal.receive(bytes);
    });
    this.#host.admit(this.#login, terminal);
  }

  #refuse(channel: ServerChannel | undefined, reason: string): void {
    if (!this.#isUsable(channel)) return;
    channel.stderr.write(messageLine(reason));
    this.#wireOf(channel).finish("", 1);
  }

  /** Hangs up if `channel` is missing or its packets are too small, and at any later error. */
  #isUsable(channel: ServerChannel | undefined): channel is ServerChannel {
    for (const stream of [channel, channel?.stderr]) stream?.on("error", () => this.#hangUp());
    const { packetSize = 0 } = (channel?.outgoing ?? {}) as { packetSize?: number };
    if (packetSize < MIN_PACKET) this.#hangUp();
    return !this.#isClosing;
  }

  #wireOf(channel: ServerChannel): Wire {
    const socket = this.#socket;
    return {
      send: (text) =>
        new Promise((resolve) =>
          // ssh2 respects the client's flow control but not the socket's, so wait for a drain.
          channel.write(text, () => {
            if (socket.writableNeedDrain) socket.once("drain", resolve);
            else resolve();
          })
        ),
      finish: (text, status) => {
        this.#linger();
        channel.exit(status);
        channel.end(text);
      },
    };
  }

  /** Counts `bytes` of input, and closes a connection that sends too fast or stops reading. */
  #charge(bytes: number): void {
    if (this.#bytes.take(bytes) && this.#socket.writableLength < MAX_UNSENT) return;
    this.#socket.pause();
    this.close(`a guest may send up to ${BYTE_RATE.perSecond / 1024} KB a second`);
  }

  #hangUp(): void {
    if (this.#isClosing) return;
    this.terminal?.close();
    if (this.terminal !== null) return;
    this.#linger();
    this.#client?.end();
    this.#socket.end();
  }

  /** Gives the client a moment to close the connection, and then destroys the socket. */
  #linger(): void {
    this.#setTimer(LINGER_MS, () => this.#socket.destroy());
    this.#isClosing = true;
  }

  /** Replaces the connection's one timeout, which is for logging in, then idling, then closing. */
  #setTimer(ms: number, callback: () => void): void {
    if (this.#isClosing) return;
    this.#cancelTimer();
    this.#cancelTimer = after(ms, callback);
  }
}

function whyUnfit(window: Size | null, term: string | undefined): string | null {
  if (window === null) return "the arcade needs a terminal; run ssh in one, or with -tt";
  if (term === "dumb") return "the arcade needs a terminal that can move its cursor, not TERM=dumb";
  return Math.max(window.width, window.height) > LONGEST_SIDE ? WINDOW_TOO_LARGE : null;
}
