import { reasonOf, Refusal } from "../../core/refusal.ts";
import { LineReader } from "../../platform/streams.ts";
import { LOOPBACK } from "../addresses.ts";
import {
  type FirstWindowMessage,
  MAX_MESSAGE_LENGTH,
  parseFirstWindowMessage,
  PROTOCOL,
  type SecondWindowMessage,
  type WindowTraits,
} from "./messages.ts";
import type { WaitingGame } from "./waiting_games.ts";

/** A window that leaves this many messages unread is disconnected. */
const MAX_UNSENT = 1000;

const encoder = new TextEncoder();

/** Opens the second window's end. A `Refusal` from `receive` ends the link. */
export async function connect(
  { port, secret }: WaitingGame,
  window: WindowTraits,
  receive: (message: FirstWindowMessage) => void,
): Promise<Link<SecondWindowMessage>> {
  const connection = await Deno.connect({ hostname: LOOPBACK, port }).catch(() => {
    throw new Refusal("the first window does not answer");
  });
  const link = new Link<SecondWindowMessage>(
    connection,
    (line) => receive(parseFirstWindowMessage(line)),
  );
  link.send({ type: "hello", protocol: PROTOCOL, secret, window });
  return link;
}

/** A connection to the other window, which carries one line of JSON for each message. */
export class Link<Outgoing> {
  /** Settles when the link has ended: with the reason, if the other end sent something broken. */
  readonly closed: Promise<string | null>;
  readonly #connection: Deno.TcpConn;
  #writes: Promise<void> = Promise.resolve();
  #unsent = 0;
  #open = true;

  /** A `Refusal` from `receive` ends the link. */
  constructor(connection: Deno.TcpConn, receive: (line: string) => void) {
    this.#connection = connection;
    // Nagle's algorithm is turned off, or a key would wait for the last message's acknowledgement.
    connection.setNoDelay(true);
    this.closed = this.#read(receive);
  }

  send(message: Outgoing): void {
    if (++this.#unsent > MAX_UNSENT) return this.close();
    const bytes = encoder.encode(`${JSON.stringify(message)}\n`);
    this.#writes = this.#writes.then(async () => {
      for (let done = 0; done < bytes.length;) {
        done += await this.#connection.write(bytes.subarray(done));
      }
      this.#unsent--;
    }).catch(() => {
      // A failed write is ignored. The reader ends the link, after the other end's last message.
    });
  }

  /** Sends `message` as the last one. */
  finish(message: Outgoing): void {
    this.send(message);
    void this.#writes.then(() => this.close());
  }

  close(): void {
    if (this.#open) this.#connection.close();
    this.#open = false;
  }

  async #read(receive: (line: string) => void): Promise<string | null> {
    const lines = new LineReader(MAX_MESSAGE_LENGTH);
    const buffer = new Uint8Array(2 ** 14);
    try {
      while (true) {
        const count = await this.#connection.read(buffer).catch(() => null);
        if (count === null) return null;
        lines.feed(buffer.subarray(0, count)).forEach((line) => receive(line));
      }
    } catch (error) {
      return reasonOf(error);
    } finally {
      this.close();
    }
  }
}
