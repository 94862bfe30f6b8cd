import type { Terminal, TerminalEvent } from "../platform/terminal.ts";
import type { Size } from "../tui/canvas.ts";
import type { Look } from "../tui/look.ts";
import type { Link } from "./link.ts";
import type { GuestMessage, HostMessage } from "./messages.ts";

/** Whole characters, few enough to fit a message however JSON escapes them. */
const PIECES = /.{1,8000}/gsu;

/** A guest's terminal, which gets frames and sends keys. */
export class RemoteTerminal implements Terminal {
  readonly shows: Pick<Look, "ascii" | "depth">;
  readonly closed: Promise<unknown>;
  readonly #link: Link<HostMessage>;
  #size: Size;
  #listener: (event: TerminalEvent) => void = () => {};

  constructor(link: Link<HostMessage>, { size, ascii, depth }: GuestMessage & { type: "open" }) {
    this.shows = { ascii, depth };
    this.closed = link.closed;
    this.#link = link;
    this.#size = size;
  }

  size(): Size {
    return this.#size;
  }

  write(output: string): void {
    for (const [text] of output.matchAll(PIECES)) this.#link.send({ type: "output", text });
  }

  listen(listener: (event: TerminalEvent) => void): void {
    this.#listener = listener;
  }

  receive(message: GuestMessage & { type: "resized" | "key" | "mouse" }): void {
    if (message.type === "resized") this.#size = message.size;
    this.#listener(message);
  }

  /** The guest's own program suspends itself. */
  suspend(): void {}

  /** `lines` tell the guest why; with none, it leaves without a word. */
  close(lines: string[] = []): void {
    this.#link.finish({ type: "goodbye", lines });
  }
}
