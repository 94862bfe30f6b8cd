import type { Size } from "../tui/canvas.ts";
import type { Decoded } from "../tui/decoder.ts";
import { orElse } from "./files.ts";
import { KeyReader } from "./key_reader.ts";
import { writeLast } from "./last_write.ts";
import { OutputQueue } from "./output_queue.ts";
import { atExit, exit, onSignal } from "./process.ts";

/** `resumed` follows Ctrl-Z and `fg`. After it and `resized`, the screen's contents are unknown. */
export type TerminalEvent = Decoded | { type: "resized" | "resumed" };

/** What the arcade needs of a terminal. */
export interface Terminal {
  size(): Size;
  /** Writes without blocking. If it returns a promise, the next write should wait for that. */
  write(text: string): void | Promise<void>;
  listen(listener: (event: TerminalEvent) => void): void;
  /** Stops the process, for Ctrl-Z. A terminal at the other end of a connection cannot. */
  suspend?(): void;
}

// ENTER sets the alternate screen, no cursor, no wrapping, SGR mouse reports and bracketed paste.
export const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h";
export const LEAVE = "\x1b[0m\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l";
export const ASSUMED_SIZE: Size = { width: 80, height: 24 };
export const HANGUP_STATUS = 129;

/** The process's own terminal. Its modes are restored however the program ends. */
export class SystemTerminal implements Terminal {
  readonly #output = new OutputQueue(() => exit(HANGUP_STATUS));
  readonly #undo: (() => void)[];
  #listener: (event: TerminalEvent) => void = () => {};
  #entered = false;
  #closed = false;
  #isLost = false;

  constructor() {
    this.#undo = [
      atExit(() => this.#leave()),
      onSignal("SIGWINCH", () => this.#listener({ type: "resized" })),
      onSignal("SIGTSTP", () => this.suspend()),
      onSignal("SIGCONT", async () => {
        // The output must be written first, since changing the modes would block behind a write.
        await this.#output.idle;
        if (this.#closed) return;
        this.#enter();
        this.#listener({ type: "resumed" });
      }),
    ];
    this.#enter();
  }

  /** Whether the terminal had stopped reading when its modes were to be restored. */
  get isLost(): boolean {
    return this.#isLost;
  }

  size(): Size {
    const { columns, rows } = orElse(Deno.consoleSize, { columns: 0, rows: 0 });
    return columns > 0 && rows > 0 ? { width: columns, height: rows } : ASSUMED_SIZE;
  }

  write(text: string): void | Promise<void> {
    if (!this.#entered) return;
    this.#output.write("stdout", text);
    return this.#output.idle;
  }

  listen(listener: (event: TerminalEvent) => void): void {
    this.#listener = listener;
    void this.#readKeys();
  }

  suspend(): void {
    if (Deno.build.os === "windows") return;
    this.#leave();
    // The whole group is stopped, or the shell would wait for `deno task`. SIGTSTP hangs there.
    Deno.kill(0, "SIGSTOP");
  }

  close(): void {
    this.#closed = true;
    this.#leave();
    for (const undo of this.#undo) undo();
  }

  async #readKeys(): Promise<void> {
    const reader = new KeyReader(this.#listener);
    const buffer = new Uint8Array(4096);
    while (true) {
      const count = await Deno.stdin.read(buffer).catch(() => undefined);
      if (this.#closed) return;
      // A Windows console reports Ctrl-Z as the end of input, and can be read again after it.
      if (count === null && Deno.build.os === "windows") continue;
      if (count === null || count === undefined) exit(HANGUP_STATUS);
      reader.feed(buffer.subarray(0, count));
    }
  }

  #enter(): void {
    // Raw mode is set afresh, since a shell may have reset it while the process was stopped.
    if (this.#entered) Deno.stdin.setRaw(false);
    Deno.stdin.setRaw(true);
    this.#entered = true;
    this.write(ENTER);
  }

  #leave(): void {
    if (!this.#entered) return;
    this.#entered = false;
    this.#isLost = !writeLast(this.#output, LEAVE);
    // Setting the mode would block behind a write that is stuck, and Deno resets it as it exits.
    // It fails after a hang-up, when there is no terminal to give back.
    if (!this.#isLost) orElse(() => Deno.stdin.setRaw(false), undefined);
  }
}
