import type { Terminal, TerminalEvent } from "../../platform/terminal.ts";
import type { Size } from "../../tui/canvas.ts";
import type { Look } from "../../tui/look.ts";
import type { Link } from "./link.ts";
import type { FirstWindowMessage, SecondWindowMessage, WindowTraits } from "./messages.ts";

/** Splits output into pieces of whole characters that fit a message, however JSON escapes them. */
const PIECES = /.{1,8000}/gsu;
/** Writing pauses while the second window has this much output left to show: a few full screens. */
const MAX_UNSHOWN = 2 ** 14;

/** The terminal of `join`, as the first window holds it. It gets frames and sends keys. */
export class RemoteTerminal implements Terminal {
  readonly shows: Pick<Look, "ascii" | "depth">;
  readonly closed: Promise<unknown>;
  readonly #link: Link<FirstWindowMessage>;
  #size: Size;
  #unshown = 0;
  #caughtUp: PromiseWithResolvers<void> | null = null;
  #listener: (event: TerminalEvent) => void = () => {};

  constructor(link: Link<FirstWindowMessage>, { size, ascii, depth }: WindowTraits) {
    this.shows = { ascii, depth };
    this.closed = link.closed;
    this.#link = link;
    this.#size = size;
  }

  size(): Size {
    return this.#size;
  }

  write(output: string): void | Promise<void> {
    for (const [text] of output.matchAll(PIECES)) this.#link.send({ type: "output", text });
    this.#unshown += output.length;
    if (this.#unshown > MAX_UNSHOWN) return (this.#caughtUp ??= Promise.withResolvers()).promise;
  }

  listen(listener: (event: TerminalEvent) => void): void {
    this.#listener = listener;
  }

  receive(message: SecondWindowMessage): void {
    if (message.type === "hello") return;
    if (message.type === "shown") return this.#noteShown(message.length);
    if (message.type === "resized") this.#size = message.size;
    this.#listener(message);
  }

  /** Ends the connection. `lines` tell its player why, and with none `join` exits silently. */
  close(lines: string[] = []): void {
    this.#link.finish({ type: "goodbye", lines });
  }

  #noteShown(length: number): void {
    this.#unshown = Math.max(0, this.#unshown - length);
    if (this.#unshown > 0) return;
    this.#caughtUp?.resolve();
    this.#caughtUp = null;
  }
}
