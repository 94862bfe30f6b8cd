import { ensure } from "../../core/schema.ts";
import { after, randomHex } from "../../platform/clock.ts";
import { withPlainErrors } from "../../platform/files.ts";
import { atExit } from "../../platform/process.ts";
import { LOOPBACK } from "../addresses.ts";
import { isSameSecret } from "../secrets.ts";
import { Link } from "./link.ts";
import { type FirstWindowMessage, parseSecondWindowMessage, PROTOCOL } from "./messages.ts";
import { RemoteTerminal } from "./remote_terminal.ts";
import { post, type WaitingGame } from "./waiting_games.ts";

/** A connection is closed if it has not shown the secret in this time. */
const HELLO_MS = 5000;
/** How many connections may be waiting to show the secret. The oldest is closed for a new one. */
const MAX_STRANGERS = 16;

/** The first window's end of `join`. It admits one terminal at a time, if it knows the secret. */
export class Listener {
  readonly #dataFolder: string;
  readonly #onJoin: (terminal: RemoteTerminal) => void;
  readonly #listener: Deno.TcpListener;
  readonly #waiting: WaitingGame;
  /** The connections that have not yet shown the secret. */
  readonly #strangers = new Set<Link<FirstWindowMessage>>();
  readonly #cancelExitHook = atExit(() => this.#withdraw());
  #terminal: RemoteTerminal | null = null;
  /** Removes the file by which `join` finds this game. Null while there is none. */
  #takeDown: (() => void) | null = null;

  constructor(dataFolder: string, game: string, onJoin: (terminal: RemoteTerminal) => void) {
    this.#dataFolder = dataFolder;
    this.#onJoin = onJoin;
    this.#listener = withPlainErrors(() => Deno.listen({ hostname: LOOPBACK, port: 0 }));
    const { port } = this.#listener.addr;
    this.#waiting = { code: randomHex(4), game, port, secret: randomHex(32) };
    void this.#accept();
  }

  get code(): string {
    return this.#waiting.code;
  }

  /** Lets `join` find this game, until a terminal joins. */
  post(): void {
    if (this.#terminal === null) this.#takeDown ??= post(this.#dataFolder, this.#waiting);
  }

  /** Stops listening and disconnects everyone. `lines` tell a terminal that has joined why. */
  close(lines: string[]): void {
    this.#cancelExitHook();
    this.#withdraw();
    this.#listener.close();
    this.#terminal?.close(lines);
    for (const link of this.#strangers) link.close();
  }

  #withdraw(): void {
    this.#takeDown?.();
    this.#takeDown = null;
  }

  async #accept(): Promise<void> {
    while (true) {
      try {
        this.#greet(await this.#listener.accept());
      } catch (error) {
        // These errors mean that the listener is closed. Any other is a connection that was reset.
        if (error instanceof Deno.errors.BadResource || error instanceof Deno.errors.Interrupted) {
          return;
        }
      }
    }
  }

  #greet(connection: Deno.TcpConn): void {
    let terminal: RemoteTerminal | null = null;
    const link: Link<FirstWindowMessage> = new Link(connection, (line) => {
      if (terminal === null) terminal = this.#admit(link, line);
      else terminal.receive(parseSecondWindowMessage(line));
    });
    const cancel = after(HELLO_MS, () => this.#strangers.has(link) && link.close());
    const [oldest] = this.#strangers.add(link);
    if (this.#strangers.size > MAX_STRANGERS && this.#strangers.delete(oldest)) oldest.close();
    void link.closed.then(() => {
      cancel();
      this.#strangers.delete(link);
      if (terminal === this.#terminal) this.#terminal = null;
    });
  }

  /** Reads a connection's first line. Returns null if it has the secret but cannot be seated. */
  #admit(link: Link<FirstWindowMessage>, line: string): RemoteTerminal | null {
    const hello = parseSecondWindowMessage(line);
    ensure(hello.type === "hello" && isSameSecret(hello.secret, this.#waiting.secret), "no secret");
    if (this.#terminal !== null) {
      link.finish({ type: "refused", reason: "its second seat is taken" });
    } else if (hello.protocol !== PROTOCOL || hello.window === undefined) {
      link.finish({ type: "refused", reason: "the first window runs another version of Botcade" });
    } else {
      this.#strangers.delete(link);
      this.#withdraw();
      this.#onJoin(this.#terminal = new RemoteTerminal(link, hello.window));
      return this.#terminal;
    }
    return null;
  }
}
