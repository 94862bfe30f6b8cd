import { timingSafeEqual } from "node:crypto";
import { ensure } from "../core/schema.ts";
import { after, randomHex } from "../platform/clock.ts";
import { attempt } from "../platform/files.ts";
import { atExit } from "../platform/process.ts";
import { LOOPBACK } from "./addresses.ts";
import { type Invitation, post } from "./invitations.ts";
import { Link } from "./link.ts";
import { type GuestMessage, type HostMessage, parseGuestMessage, PROTOCOL } from "./messages.ts";
import { RemoteTerminal } from "./remote_terminal.ts";

const HELLO_MS = 5000;
/** Connections that have not shown the secret. The oldest makes way for a new one. */
const MAX_STRANGERS = 16;

/** The first window's end: it lets in one guest at a time, who must show the secret. */
export class Listener implements Disposable {
  readonly #dataFolder: string;
  readonly #onGuest: (terminal: RemoteTerminal) => void;
  readonly #listener: Deno.TcpListener;
  readonly #invitation: Invitation;
  readonly #strangers = new Set<Link<HostMessage>>();
  readonly #cancel = atExit(() => this.#withdraw());
  #guest: Link<HostMessage> | null = null;
  #terminal: RemoteTerminal | null = null;
  #takeDown: (() => void) | null = null;

  /** `onGuest` is given each guest's terminal, and is to close it. */
  constructor(dataFolder: string, game: string, onGuest: (terminal: RemoteTerminal) => void) {
    this.#dataFolder = dataFolder;
    this.#onGuest = onGuest;
    this.#listener = attempt(() => Deno.listen({ hostname: LOOPBACK, port: 0 }));
    const { port } = this.#listener.addr;
    this.#invitation = { code: randomHex(4), game, port, secret: randomHex(32) };
    void this.#accept();
  }

  get code(): string {
    return this.#invitation.code;
  }

  get hasGuest(): boolean {
    return this.#terminal !== null;
  }

  /** Lets `join` find this game, until a guest comes. */
  invite(): void {
    if (!this.hasGuest) this.#takeDown ??= post(this.#dataFolder, this.#invitation);
  }

  [Symbol.dispose](): void {
    this.#cancel();
    this.#withdraw();
    this.#listener.close();
    for (const link of this.#strangers) link.close();
    if (this.#terminal === null) this.#guest?.close();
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
        // Anything else is a connection that was reset before we got to it.
        if (error instanceof Deno.errors.BadResource || error instanceof Deno.errors.Interrupted) {
          return;
        }
      }
    }
  }

  #greet(connection: Deno.TcpConn): void {
    const link: Link<HostMessage> = new Link(connection, (line) => this.#receive(link, line));
    const cancel = after(HELLO_MS, () => this.#strangers.has(link) && link.close());
    const [oldest] = this.#strangers.add(link);
    if (this.#strangers.size > MAX_STRANGERS && this.#strangers.delete(oldest)) oldest.close();
    void link.closed.then(() => {
      cancel();
      this.#strangers.delete(link);
      if (link !== this.#guest) return;
      this.#guest = null;
      this.#terminal = null;
    });
  }

  #receive(link: Link<HostMessage>, line: string): void {
    const message = parseGuestMessage(line);
    if (message.type === "hello") return this.#admit(link, message);
    ensure(link === this.#guest, "it has not said hello");
    if (message.type !== "open") return this.#terminal?.receive(message);
    ensure(this.#terminal === null, "it has opened its terminal already");
    this.#withdraw();
    this.#onGuest(this.#terminal = new RemoteTerminal(link, message));
  }

  #admit(link: Link<HostMessage>, { secret, protocol }: GuestMessage & { type: "hello" }): void {
    ensure(this.#isSecret(secret), "the secret is wrong");
    if (this.#guest !== null) link.finish({ type: "refused", reason: "its second seat is taken" });
    else if (protocol !== PROTOCOL) {
      link.finish({ type: "refused", reason: "the first window runs another version of Botcade" });
    } else {
      this.#strangers.delete(link);
      this.#guest = link;
      link.send({ type: "welcome" });
    }
  }

  #isSecret(offered: string): boolean {
    const [given, wanted] = [offered, this.#invitation.secret].map((text) =>
      new TextEncoder().encode(text)
    );
    return given.length === wanted.length && timingSafeEqual(given, wanted);
  }
}
