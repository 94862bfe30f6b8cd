import type { Size } from "../tui/canvas.ts";
import { InputDecoder, type KeyEvent, type MouseEvent } from "../tui/input.ts";
import { after } from "./clock.ts";
import { atExit, exit, onSignal } from "./process.ts";
import { writeAll } from "./streams.ts";

/** `resumed` follows Ctrl-Z and `fg`. After it and `resized`, the screen's contents are unknown. */
export type TerminalEvent = KeyEvent | MouseEvent | { type: "resized" | "resumed" };

/** What the arcade needs of a terminal. */
export interface Terminal {
  size(): Size;
  write(text: string): void;
  listen(listener: (event: TerminalEvent) => void): void;
  suspend(): void;
  close(): void;
}

// The alternate screen, no cursor, no wrapping, and mouse presses in the SGR form.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h";
const LEAVE = "\x1b[0m\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l";
/** How long the rest of a sequence may take to come. A lone Esc is acted on after the first. */
const WAIT_MS = { escape: 50, sequence: 500 };
const ASSUMED_SIZE: Size = { width: 80, height: 24 };
const HANGUP_STATUS = 129;

/** The real terminal, which is given back however the program ends. */
export class SystemTerminal implements Terminal {
  readonly #undo: (() => void)[];
  #listener: (event: TerminalEvent) => void = () => {};
  #entered = false;
  #closed = false;

  constructor() {
    this.#undo = [
      atExit(() => this.#leave()),
      onSignal("SIGWINCH", () => this.#listener({ type: "resized" })),
      onSignal("SIGTSTP", () => this.suspend()),
      onSignal("SIGCONT", () => {
        this.#enter();
        this.#listener({ type: "resumed" });
      }),
    ];
    this.#enter();
  }

  size(): Size {
    try {
      const { columns, rows } = Deno.consoleSize();
      return columns > 0 && rows > 0 ? { width: columns, height: rows } : ASSUMED_SIZE;
    } catch {
      return ASSUMED_SIZE;
    }
  }

  write(text: string): void {
    try {
      if (this.#entered) writeAll(Deno.stdout, text);
    } catch {
      exit(HANGUP_STATUS);
    }
  }

  listen(listener: (event: TerminalEvent) => void): void {
    this.#listener = listener;
    void this.#readKeys();
  }

  suspend(): void {
    if (Deno.build.os === "windows") return;
    this.#leave();
    // The whole group, or the shell would go on waiting for `deno task`. SIGTSTP hangs there.
    Deno.kill(0, "SIGSTOP");
  }

  close(): void {
    this.#closed = true;
    this.#leave();
    for (const undo of this.#undo) undo();
  }

  async #readKeys(): Promise<void> {
    const decoder = new InputDecoder();
    const buffer = new Uint8Array(4096);
    let stopWaiting = (): void => {};
    while (true) {
      const count = await Deno.stdin.read(buffer).catch(() => null);
      if (this.#closed) return;
      if (count === null) exit(HANGUP_STATUS);
      stopWaiting();
      decoder.feed(buffer.subarray(0, count)).forEach(this.#listener);
      if (decoder.pending !== "nothing") {
        stopWaiting = after(
          WAIT_MS[decoder.pending],
          () => decoder.flush().forEach(this.#listener),
        );
      }
    }
  }

  #enter(): void {
    // A shell may have reset the modes while we were stopped.
    if (this.#entered) Deno.stdin.setRaw(false);
    Deno.stdin.setRaw(true);
    this.#entered = true;
    this.write(ENTER);
  }

  #leave(): void {
    if (!this.#entered) return;
    this.#entered = false;
    try {
      writeAll(Deno.stdout, LEAVE);
      Deno.stdin.setRaw(false);
    } catch {
      // After a hang-up there is no terminal to give back.
    }
  }
}
