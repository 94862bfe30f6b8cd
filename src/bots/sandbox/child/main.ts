/**
 * The program that runs in a sandbox's process. It knows nothing of bots or games: it opens a realm,
 * runs the script that the arcade sends, and passes that script each further line.
 */

import { LineReader } from "../../../platform/streams.ts";
import {
  type Host,
  REALM_PREFIX,
  type RealmRequest,
  type Runtime,
  RUNTIME_SCRIPT,
} from "../protocol.ts";
import { openIsolatedRealm } from "./isolated_realm.ts";
import { Outbox } from "./outbox.ts";
import { openProcessRealm } from "./process_realm.ts";

// These are kept before a bot can replace them.
const { setImmediate } = globalThis;
const { exit, memoryUsage } = Deno;
const read = Deno.stdin.readSync.bind(Deno.stdin);
const now = performance.now.bind(performance);

const outbox = new Outbox();
let script = "";
let runtime: Runtime | null = null;
let finishRequest: (json: string) => void = () => {};

function openRealm({ runtime: given, isIsolated }: RealmRequest): Runtime {
  script = given ?? script;
  const send = (json: string): void => outbox.send(`${json}`);
  const realm = isIsolated
    ? { evaluate: openIsolatedRealm(), removeLeftovers() {}, getBuiltin() {}, awaitDebugger() {} }
    : openProcessRealm(send);
  const host: Host = {
    ...realm,
    send,
    reply: (json) => finishRequest(`${json}`),
    addMove: (index) => outbox.addMove(+index),
    beat: (limitMs) => outbox.beat(+limitMs),
    now,
    awakeMs: () => outbox.awakeMs,
    evaluate(code, name): unknown {
      try {
        return realm.evaluate(code, name);
      } catch (error) {
        return String(error);
      }
    },
  };
  const createRuntime = realm.evaluate(script, RUNTIME_SCRIPT) as (host: Host) => Runtime;
  const { handle, logUncaught } = createRuntime(host);
  return { handle, logUncaught };
}

function answer(line: string): Promise<string> {
  if (line.startsWith(REALM_PREFIX)) {
    const request: RealmRequest = JSON.parse(line.slice(REALM_PREFIX.length));
    runtime = openRealm(request);
    const residentMb = memoryUsage().rss / 2 ** 20;
    return Promise.resolve(JSON.stringify({ type: "opened", ticket: request.ticket, residentMb }));
  }
  return new Promise((resolve) => {
    finishRequest = resolve;
    const { handle } = runtime!;
    handle(line);
  });
}

function logUncaught(event: Event, error: unknown): void {
  if (runtime === null) return;
  event.preventDefault();
  const { logUncaught } = runtime;
  logUncaught(error);
}

/**
 * Yields the lines that the arcade sends, until it closes the pipe. Waiting for one blocks the
 * thread.
 */
function* requestLines(): Generator<string> {
  const lines = new LineReader(Infinity);
  const buffer = new Uint8Array(2 ** 16);
  for (let count = read(buffer); count !== null; count = read(buffer)) {
    yield* lines.feed(buffer.subarray(0, count));
  }
}

const watchdog = new Worker(new URL("./watchdog.ts", import.meta.url), { type: "module" });
watchdog.postMessage(outbox.shared);
await new Promise((resolve) => watchdog.onmessage = resolve);
Deno.permissions.revokeSync({ name: "read" });
addEventListener("error", (event) => logUncaught(event, event.error));
addEventListener("unhandledrejection", (event) => logUncaught(event, event.reason));
addEventListener("unload", () => outbox.send(null));
for (const line of requestLines()) {
  outbox.busy = true;
  const reply = await answer(line);
  // Only the event loop reports a rejection that nobody awaits, and the next read would block it.
  await new Promise((resolve) => setImmediate(resolve));
  outbox.send(reply);
  outbox.busy = false;
}
exit(0);
