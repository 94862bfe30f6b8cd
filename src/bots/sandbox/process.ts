import { Fault } from "../../engine/player.ts";
import { atExit } from "../../platform/process.ts";
import { LineReader } from "../../platform/streams.ts";
import { SOURCE_FOLDER } from "../api.ts";
import { describeExit, drain, sendLine } from "../child_process.ts";
import { type Grants, sandboxImportMap } from "./import_map.ts";
import { COMMONJS_FLAG, HEAP_MB } from "./protocol.ts";
import { Workspace } from "./workspace.ts";

/** Nothing is called after `kill`. */
interface ProcessListener {
  output(line: string): void;
  error(line: string): void;
  ended(fault: Fault): void;
}

/** A child process that can read nothing but bots' files and our source. It is sent lines of JSON. */
export class SandboxProcess {
  readonly #listener: ProcessListener;
  readonly #workspace: Workspace;
  readonly #process: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #cancel: () => void;
  #alive = true;
  #outOfHeap = false;

  /** `args` follow `deno run`. A line longer than `maxLineLength` is passed on in pieces. */
  constructor(
    grants: Grants,
    args: readonly string[],
    maxLineLength: number,
    listener: ProcessListener,
  ) {
    this.#listener = listener;
    this.#workspace = new Workspace(sandboxImportMap(grants), [...grants.files, SOURCE_FOLDER]);
    this.#process = this.#workspace.spawn("run", [
      "--no-prompt",
      "--permission-set",
      `--v8-flags=--max-old-space-size=${HEAP_MB}`,
      ...args,
      ...(grants.commonJsFiles.length > 0 ? [COMMONJS_FLAG] : []),
    ]);
    this.#cancel = atExit(() => this.kill());
    this.#input = this.#process.stdin.getWriter();
    void this.#watch(maxLineLength);
  }

  send(message: object): void {
    sendLine(this.#input, message);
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

  async #watch(maxLineLength: number): Promise<void> {
    const [status] = await Promise.all([
      this.#process.status,
      this.#readLines(this.#process.stdout, maxLineLength, (line) => this.#listener.output(line)),
      this.#readLines(this.#process.stderr, maxLineLength, (line) => this.#readError(line)),
    ]);
    this.#cancel();
    this.#input.close().catch(() => {});
    this.#workspace[Symbol.dispose]();
    if (!this.#alive) return;
    this.#alive = false;
    this.#listener.ended(
      this.#outOfHeap
        ? new Fault("memory", `used more than ${HEAP_MB} MB of heap`)
        : new Fault("exit", describeExit(status)),
    );
  }

  #readLines(
    stream: ReadableStream<Uint8Array>,
    maxLineLength: number,
    read: (line: string) => void,
  ): Promise<void> {
    const lines = new LineReader(maxLineLength);
    return drain(stream, (bytes) => {
      for (const line of lines.feed(bytes)) if (this.#alive && line !== "") read(line);
    });
  }

  #readError(line: string): void {
    // After V8's fatal error comes its own stack, which would tell the author nothing.
    this.#outOfHeap ||= /Last few GCs|Fatal JavaScript (out of memory|invalid size)/.test(line);
    if (!this.#outOfHeap) this.#listener.error(line);
  }
}
