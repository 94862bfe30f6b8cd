import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { RUN_MAIN, type Scratch, sleep } from "./program.ts";

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  escape: "\x1b",
};

export interface WindowOptions {
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
  /** The program and its first arguments, in place of Botcade. */
  command?: string[];
}

/** What a player sees and does, through a terminal emulator. */
export abstract class Emulator {
  /** Everything that the arcade has written. */
  output = "";
  readonly terminal;

  constructor(cols = 80, rows = 24) {
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  }

  /** Sends `keys` in one write. */
  abstract type(...keys: string[]): void;

  protected receive(data: string | Uint8Array) {
    this.output += data;
    this.terminal.write(data);
  }

  get rows() {
    const { active } = this.terminal.buffer;
    return Array.from(
      { length: this.terminal.rows },
      (_, y) => active.getLine(active.viewportY + y)?.translateToString(true) ?? "",
    );
  }

  get text() {
    return this.rows.join("\n");
  }

  shows(wanted: string | RegExp) {
    return typeof wanted === "string" ? this.text.includes(wanted) : wanted.test(this.text);
  }

  /** The limit is long, since it only bounds a failure. */
  async until(condition: () => unknown, what = String(condition)) {
    for (const deadline = Date.now() + 20_000; !condition(); await sleep(2)) {
      if (Date.now() > deadline) throw new Error(`Waited in vain for ${what} on:\n${this.text}`);
    }
  }

  see(wanted: string | RegExp) {
    return this.until(() => this.shows(wanted), String(wanted));
  }

  seeNo(unwanted: string | RegExp) {
    return this.until(() => !this.shows(unwanted), `no ${unwanted}`);
  }

  /** For each of `labels`, waits for that menu item, and presses its number. */
  async pick(...labels: string[]) {
    for (const label of labels) {
      const item = new RegExp(`(\\d)  ${label}(?![\\w,])`);
      await this.see(item);
      this.type(item.exec(this.text)![1]);
    }
  }

  /** Where `text` starts on the screen. */
  find(text: string) {
    const y = this.rows.findIndex((row) => row.includes(text));
    if (y < 0) throw new Error(`No ${text} on this screen:\n${this.text}`);
    return { x: this.rows[y].indexOf(text), y };
  }

  click({ x, y }: { x: number; y: number }) {
    this.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  /** Waits until nothing has been written for a moment. */
  async settle(quietMs = 120) {
    for (let seen = -1; seen !== this.output.length; await sleep(quietMs)) {
      seen = this.output.length;
    }
  }
}

/** The real program in a pseudo-terminal. */
export class Window extends Emulator {
  /** Null while it runs. */
  status: number | null = null;
  readonly #process;

  constructor(folder: Scratch, args: string[], options: WindowOptions = {}) {
    const { columns: cols = 80, rows = 24, command = [Deno.execPath(), ...RUN_MAIN] } = options;
    const { NO_COLOR: _, ...inherited } = Deno.env.toObject();
    const env = {
      ...inherited,
      COLORTERM: "truecolor",
      BOTCADE_SAVES: folder.data,
      ...options.env,
    };
    super(cols, rows);
    this.#process = pty.spawn(command[0], [...command.slice(1), ...args], {
      name: options.env?.TERM ?? "xterm-256color",
      cwd: folder.path,
      cols,
      rows,
      env,
    });
    this.#process.onData((data) => this.receive(data));
    this.#process.onExit(({ exitCode, signal }) => this.status = signal ? 128 + signal : exitCode);
  }

  get pid() {
    return this.#process.pid;
  }

  type(...keys: string[]) {
    this.#process.write(keys.join(""));
  }

  resize(columns: number, rows: number) {
    this.terminal.resize(columns, rows);
    this.#process.resize(columns, rows);
  }

  kill(signal = "SIGKILL") {
    this.#process.kill(signal);
  }

  async exited() {
    await this.until(() => this.status !== null, "the program to end");
    await new Promise<void>((resolve) => this.terminal.write("", resolve));
    return this.status;
  }

  async [Symbol.asyncDispose]() {
    if (this.status === null) this.kill("SIGHUP");
    await this.exited();
    this.terminal.dispose();
  }
}

/** The pseudo-terminal library keeps timers and a socket that Deno's leak checks would count. */
export function windowTest(name: string, fn: () => Promise<void>) {
  Deno.test({ name, fn, sanitizeOps: false, sanitizeResources: false });
}
