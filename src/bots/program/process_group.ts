/** A program and the processes that it starts, which all end together. */

import { Refusal } from "../../core/refusal.ts";
import { quote } from "../../core/wording.ts";
import { exists, orElse } from "../../platform/files.ts";
import { userFolder, userPath } from "../../platform/paths.ts";
import { atExit } from "../../platform/process.ts";
import { type Child, spawnFailure } from "../connection.ts";

const IS_WINDOWS = Deno.build.os === "windows";

/** Where a command runs. By default that is the user's folder, with the user's environment. */
export interface Place {
  folder?: string;
  /** Whether the command is bubblewrap's. */
  isSandboxed?: boolean;
}

export class ProcessGroup implements Child {
  readonly process: Deno.ChildProcess;
  readonly #reaper: Deno.ChildProcess | null;
  readonly #cancel: () => void;
  #killed = false;

  /** Runs `command` without a shell. */
  constructor([program, ...args]: readonly string[], { folder, isSandboxed }: Place = {}) {
    const isPath = /[\\/]/.test(program);
    try {
      this.process = new Deno.Command(isPath ? userPath(program) : program, {
        args,
        cwd: isSandboxed ? "/" : folder ?? userFolder(),
        // A sandbox's first process would show its environment to the others.
        clearEnv: isSandboxed,
        detached: !IS_WINDOWS,
        stdin: "piped",
        stdout: "piped",
        stderr: "piped",
      }).spawn();
    } catch (error) {
      const reason = whyNotStarted(program, isPath, error);
      throw reason === null ? spawnFailure(error) : new Refusal(reason);
    }
    this.#cancel = atExit(() => this.kill());
    this.#reaper = IS_WINDOWS ? null : orElse(() => startReaper(this.process.pid), null);
  }

  kill(): void {
    if (this.#killed) return;
    this.#killed = true;
    this.#cancel();
    const { pid } = this.process;
    // Errors are ignored, since these calls fail if the processes have already ended.
    if (IS_WINDOWS) {
      const args = ["/pid", `${pid}`, "/t", "/f"];
      orElse(() => new Deno.Command("taskkill", { args }).outputSync(), null);
    } else orElse(() => Deno.kill(-pid, "SIGKILL"), null);
    orElse(() => this.#reaper?.kill("SIGKILL"), null);
    this.#reaper?.stdin.close().catch(() => {});
  }
}

/**
 * Starts a shell that kills the group when its input closes, which happens even if this process
 * gets `kill -9`.
 */
function startReaper(group: number): Deno.ChildProcess {
  return new Deno.Command("/bin/sh", {
    args: ["-c", `read line; kill -s KILL -- -${group}`],
    detached: true,
    stdin: "piped",
    stdout: "null",
    stderr: "null",
  }).spawn();
}

function whyNotStarted(program: string, isPath: boolean, error: unknown): string | null {
  const isHere = exists(userPath(program));
  const withInterpreter = `name its interpreter, as in "exec:python3 ${program}"`;
  if (error instanceof Deno.errors.PermissionDenied) {
    return `${quote(program)} is not executable; run chmod +x on it, or ${withInterpreter}`;
  }
  if (/Exec format error/i.test(String(error))) {
    return `${quote(program)} is not a program for this machine; ${withInterpreter}`;
  }
  if (!(error instanceof Deno.errors.NotFound)) return null;
  if (isPath && isHere) {
    return `the interpreter in the #! line of ${quote(program)} was not found; ` +
      "it is not installed, or the line ends in CRLF";
  }
  if (isPath) return `the program ${quote(program)} was not found`;
  const advice = isHere ? `write ./${program}, or ${withInterpreter}` : "is it installed?";
  return `the program ${quote(program)} was not found on the PATH; ${advice}`;
}
