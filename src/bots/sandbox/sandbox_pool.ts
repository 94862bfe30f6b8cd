import { onFreeCore } from "../cores.ts";
import { Sandbox } from "./sandbox.ts";

/**
 * Sandboxes that no bot is using. Starting a process takes as long as a hundred short games, and
 * opening a realm in a living one about as long as one.
 */
export class SandboxPool implements Disposable {
  readonly #idle: Sandbox[] = [];
  #isWarm = false;
  #isClosed = false;

  /** Starts the first process now, so that it is ready by the time that a bot has been compiled. */
  warmUp(): void {
    if (!this.#isWarm) this.giveBack(new Sandbox());
    this.#isWarm = true;
  }

  /** A sandbox in which `runtime` has just been run, in a realm that no bot has used. */
  async take(runtime: string, isIsolated: boolean, inspectorPort?: number): Promise<Sandbox> {
    while (true) {
      const idle = inspectorPort === undefined ? this.#idle.pop() : undefined;
      const sandbox = await onFreeCore(async () => {
        const sandbox = idle ?? new Sandbox({ inspectorPort });
        return await sandbox.openRealm(runtime, isIsolated) ? sandbox : null;
      });
      if (sandbox !== null) return sandbox;
    }
  }

  giveBack(sandbox: Sandbox): void {
    const isFit = sandbox.isReusable && sandbox.isAlive && !sandbox.connection.isAwaited;
    sandbox.listener = null;
    if (isFit && !this.#isClosed) this.#idle.push(sandbox);
    else sandbox.connection.kill();
  }

  /** Ends the idle processes. The pool can still be used. */
  clear(): void {
    for (const sandbox of this.#idle.splice(0)) sandbox.connection.kill();
  }

  [Symbol.dispose](): void {
    this.#isClosed = true;
    this.clear();
  }
}
