/** A time limit for code that runs on this thread, such as a user's game. */

import { Script } from "node:vm";
import { Refusal } from "../core/refusal.ts";

/** A script can be given a timeout, but no arguments, so it finds its call under this key. */
const CALL_KEY = "botcade.timedCall";
const script = new Script(`globalThis[Symbol.for("${CALL_KEY}")]()`);

let isLifted = false;

/** Lifts the limit for the rest of this process. Each timed call starts a thread, which is slow. */
export function liftTimeouts(): void {
  isLifted = true;
}

/** Runs `call`, and stops it with a refusal once it has run for `seconds`. */
export function withTimeout<Result>(call: () => Result, seconds = 5): Result {
  if (isLifted) return call();
  Reflect.set(globalThis, Symbol.for(CALL_KEY), call);
  try {
    return script.runInThisContext({ timeout: Math.ceil(1000 * seconds) });
  } catch (error) {
    if ((error as { code?: string })?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Refusal(`did not return within ${seconds} s`);
  }
}
