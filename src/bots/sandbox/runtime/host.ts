/** This folder is bundled into the script that runs beside a bot, in the bot's own realm. */

import type { Host } from "../protocol.ts";
import type { Progress, Reply } from "../replies.ts";

/** The `Host`, made safe to call from code that a bot can get at. */
export interface GuardedHost extends Omit<Host, "send" | "reply"> {
  send(progress: Progress): void;
  reply(reply: Reply): void;
}

const { stringify } = JSON;

/**
 * An error that the host throws, such as a stack overflow, is an object of the process's realm. A
 * bot that caught it could reach that realm, so it is replaced by one of this realm.
 */
function guarded<A, B, Result>(call: (a: A, b: B) => Result): (a?: A, b?: B) => Result {
  return (a, b) => {
    try {
      return call(a!, b!);
    } catch {
      throw new RangeError("Maximum call stack size exceeded");
    }
  };
}

export function guardHost(host: Host): GuardedHost {
  const [send, reply] = [guarded(host.send), guarded(host.reply)];
  const { getBuiltin } = host;
  return {
    send: (progress) => send(stringify(progress)),
    reply: (message) => reply(stringify(message)),
    addMove: guarded(host.addMove),
    beat: guarded(host.beat),
    now: guarded(host.now),
    awakeMs: guarded(host.awakeMs),
    evaluate: guarded(host.evaluate),
    removeLeftovers: guarded(host.removeLeftovers),
    awaitDebugger: guarded(host.awaitDebugger),
    // Its errors name a refused module, and only the process's own realm has it.
    getBuiltin: typeof Deno === "undefined" ? () => {} : getBuiltin,
  };
}
