import { timingSafeEqual } from "node:crypto";
import { Refusal } from "../core/refusal.ts";
import { ensure } from "../core/schema.ts";
import { after, randomHex } from "../platform/clock.ts";
import { attempt } from "../platform/files.ts";
import { atExit } from "../platform/process.ts";
import { type Invitation, post } from "./invitations.ts";
import { Link, LOOPBACK } from "./link.ts";
import { type HostMessage, parseGuestMessage, PROTOCOL, type TableMessage } from "./messages.ts";

const HELLO_MS = 5000;
/** Connections that have not shown the secret. The oldest makes way for a new one. */
const MAX_STRANGERS = 16;

/** The first window's end: it lets in one guest at a time, who must show the secret. */
export class Listener implements Disposable {
  /** Takes the guest's action for the view of `step`, or says why not. */
  onAction: (step: number, action: unknown) => string | null = () => "The game has not started.";
  /** Whether a guest has been here and gone. */
  visited = false;
  readonly #dataFolder: string;
  readonly #onChange: () => void;
  readonly #listener: Deno.TcpListener;
  readonly #invitation: Invitation;
  readonly #strangers = new Set<Link<HostMessage>>();
  readonly #cancel = atExit(() => this.#withdraw());
  #guest: Link<HostMessage> | null = null;
  #table: TableMessage | null = null;
  #takeDown: (() => void) | null = null;

  /** `onChange` is called when the guest comes, goes or acts. */
  constructor(dataFolder: string, game: string, onChange: () => void) {
    this.#dataFolder = dataFolder;
    this.#onChange = onChange;
    this.#listener = attempt(() => Deno.listen({ hostname: LOOPBACK, port: 0 }));
    const { port } = this.#listener.addr;
    this.#invitation = { code: randomHex(4), game, port, secret: randomHex(32) };
    void this.#accept();
  }

  get code(): string {
    return this.#invitation.code;
  }

  get hasGuest(): boolean {
    return this.#guest !== null;
  }

  /** A guest stays from one game to the next, and tells them apart by this number. */
  nextRound(): number {
    return (this.#table?.round ?? 0) + 1;
  }

  /** Lets `join` find this game, until a guest comes. */
  invite(): void {
    if (!this.hasGuest) this.#takeDown ??= post(this.#dataFolder, this.#invitation);
  }

  /** Shows `table` to the guest, now or when one comes. */
  show(table: TableMessage): void {
    if (JSON.stringify(table) === JSON.stringify(this.#table)) return;
    this.#table = structuredClone(table);
    this.#guest?.send(table);
  }

  [Symbol.dispose](): void {
    this.#cancel();
    this.#withdraw();
    this.#listener.close();
    for (const link of [...this.#strangers, this.#guest]) link?.close();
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
      this.visited = true;
      this.#onChange();
    });
  }

  #receive(link: Link<HostMessage>, line: string): void {
    const message = parseGuestMessage(line);
    if (message.type === "action") {
      ensure(link === this.#guest, "it has not said hello");
      const reason = this.onAction(message.step, message.action);
      if (reason !== null) link.send({ type: "refused", reason });
    } else if (!this.#isSecret(message.secret)) throw new Refusal("the secret is wrong");
    else if (this.hasGuest) link.finish({ type: "refused", reason: "its second seat is taken" });
    else if (message.protocol !== PROTOCOL) {
      link.finish({ type: "refused", reason: "the first window runs another version of Botcade" });
    } else {
      this.#strangers.delete(link);
      this.#guest = link;
      this.#withdraw();
      if (this.#table !== null) link.send(this.#table);
    }
    this.#onChange();
  }

  #isSecret(offered: string): boolean {
    const [given, wanted] = [offered, this.#invitation.secret].map((text) =>
      new TextEncoder().encode(text)
    );
    return given.length === wanted.length && timingSafeEqual(given, wanted);
  }
}
