import { pathToFileURL } from "node:url";
import { checkLength } from "../../core/json.ts";
import { reasonOf } from "../../core/refusal.ts";
import { Fault } from "../../engine/player.ts";
import { atExit } from "../../platform/process.ts";
import { LineReader } from "../../platform/streams.ts";
import { childModuleUrl, SOURCE_FOLDER } from "../api.ts";
import { sandboxImportMap } from "./import_map.ts";
import {
  COMMONJS_FLAG,
  HEAP_MB,
  MARK,
  MAX_MESSAGE_LENGTH,
  type Reply,
  type Request,
} from "./protocol.ts";
import { parseReply } from "./replies.ts";
import type { Sources } from "./sources.ts";
import { Workspace } from "./workspace.ts";

export interface SandboxListener {
  reply(reply: Reply): void;
  /** A line that was written past `console`. */
  stray(text: string): void;
  /** The process is gone. Not called after `kill`. */
  died(fault: Fault): void;
}

const encoder = new TextEncoder();

/** A child process that runs one bot, and can read nothing but the bot's files and our source. */
export class Sandbox {
  readonly #listener: SandboxListener;
  readonly #workspace: Workspace;
  readonly #process: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #cancel: () => void;
  #alive = true;
  #outOfHeap = false;

  constructor(sources: Sources, listener: SandboxListener) {
    this.#listener = listener;
    this.#workspace = new Workspace(sandboxImportMap(sources), [
      ...sources.files,
      SOURCE_FOLDER,
    ]);
    this.#process = this.#workspace.spawn("run", [
      "--no-prompt",
      "--permission-set",
      `--v8-flags=--max-old-space-size=${HEAP_MB}`,
      childModuleUrl("main.ts"),
      pathToFileURL(sources.entry).href,
      ...(sources.commonJsFiles.length > 0 ? [COMMONJS_FLAG] : []),
    ]);
    this.#cancel = atExit(() => this.kill());
    this.#input = this.#process.stdin.getWriter();
    void this.#watch();
  }

  send(request: Request): void {
    // A failed write means that the process has ended, which `#watch` reports.
    this.#input.write(encoder.encode(`${JSON.stringify(request)}\n`)).catch(() => {});
  }

  kill(): void {
    if (!this.#alive) return;
    this.#alive = false;
    try {
      this.#process.kill("SIGKILL");
    } catch {
      // It has ended by itself.
    }
  }

  async #watch(): Promise<void> {
    const [{ code, signal }] = await Promise.all([
      this.#process.status,
      this.#drain(this.#process.stdout, (line) => this.#readOutput(line)),
      this.#drain(this.#process.stderr, (line) => this.#readError(line)),
    ]);
    this.#cancel();
    this.#input.close().catch(() => {});
    this.#workspace[Symbol.dispose]();
    this.#die(
      this.#outOfHeap
        ? new Fault("memory", `used more than ${HEAP_MB} MB of heap`)
        : new Fault("exit", signal ? `was ended by ${signal}` : `exited with status ${code}`),
    );
  }

  /** Always reads to the end, or a talkative bot would block. */
  async #drain(stream: ReadableStream<Uint8Array>, read: (line: string) => void): Promise<void> {
    const lines = new LineReader(MAX_MESSAGE_LENGTH);
    const reader = stream.getReader({ mode: "byob" });
    for (let buffer = new ArrayBuffer(MAX_MESSAGE_LENGTH);;) {
      const { done, value: bytes } = await reader.read(new Uint8Array(buffer));
      if (done) return;
      for (const line of lines.feed(bytes)) if (this.#alive && line !== "") read(line);
      buffer = bytes.buffer;
    }
  }

  #readOutput(line: string): void {
    if (!line.startsWith(MARK)) return this.#listener.stray(line);
    let reply: Reply;
    try {
      checkLength(line, MAX_MESSAGE_LENGTH);
      reply = parseReply(line.slice(MARK.length));
    } catch (error) {
      return this.#die(new Fault("error", `wrote a broken message: ${reasonOf(error)}`));
    }
    this.#listener.reply(reply);
  }

  #readError(line: string): void {
    // What follows V8's last words is its own stack, which would tell the author nothing.
    this.#outOfHeap ||= /Last few GCs|Fatal JavaScript (out of memory|invalid size)/.test(line);
    if (!this.#outOfHeap) this.#listener.stray(line);
  }

  #die(fault: Fault): void {
    if (!this.#alive) return;
    this.kill();
    this.#listener.died(fault);
  }
}
