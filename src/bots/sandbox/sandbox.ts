import { pathToFileURL } from "node:url";
import { checkLength } from "../../core/json.ts";
import { reasonOf } from "../../core/refusal.ts";
import { Fault } from "../../engine/player.ts";
import { childModuleUrl } from "../api.ts";
import { inspectorGrants } from "./inspector.ts";
import { SandboxProcess } from "./process.ts";
import { MAX_MESSAGE_LENGTH, MESSAGE_PREFIX, type Reply, type Request } from "./protocol.ts";
import { parseReply } from "./replies.ts";
import type { Sources } from "./sources.ts";

interface SandboxListener {
  reply(reply: Reply): void;
  /** A line that was written past `console`. */
  stray(text: string): void;
  /** The process is gone. Not called after `kill`. */
  died(fault: Fault): void;
}

/** A sandboxed process that runs one bot. All that it sends is checked. */
export class Sandbox {
  readonly #listener: SandboxListener;
  readonly #process: SandboxProcess;

  constructor(sources: Sources, listener: SandboxListener, inspectorPort?: number) {
    this.#listener = listener;
    const grants = inspectorPort === undefined ? [] : inspectorGrants(inspectorPort);
    const args = [...grants, childModuleUrl("main.ts"), pathToFileURL(sources.entry).href];
    this.#process = new SandboxProcess(sources, args, MAX_MESSAGE_LENGTH, {
      output: (line) => this.#readOutput(line),
      error: (line) => listener.stray(line),
      ended: (fault) => listener.died(fault),
    });
  }

  send(request: Request): void {
    this.#process.send(request);
  }

  kill(): void {
    this.#process.kill();
  }

  #readOutput(line: string): void {
    if (!line.startsWith(MESSAGE_PREFIX)) return this.#listener.stray(line);
    let reply: Reply;
    try {
      checkLength(line, MAX_MESSAGE_LENGTH);
      reply = parseReply(line.slice(MESSAGE_PREFIX.length));
    } catch (error) {
      this.kill();
      return this.#listener.died(new Fault("error", `wrote a broken message: ${reasonOf(error)}`));
    }
    this.#listener.reply(reply);
  }
}
