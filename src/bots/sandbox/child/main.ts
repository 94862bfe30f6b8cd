/** The program that runs in a bot's process. Its first argument is the URL of the bot's module. */

import { Random } from "../../../core/random.ts";
import { type Bot, declarationsOf } from "../../../engine/bot.ts";
import { listenToMarks } from "../../../engine/mark.ts";
import type { Mirror } from "../../../games/adapters.ts";
import { LineReader } from "../../../platform/streams.ts";
import { TimeBudget } from "../../time_budget.ts";
import {
  COMMONJS_FLAG,
  MAX_MESSAGE_LENGTH,
  type Reply,
  type Request,
  timeoutMessage,
} from "../protocol.ts";
import { guardBuiltins } from "./builtin_guards.ts";
import { faultFor, MESSAGE_LENGTH } from "./errors.ts";
import { captureConsole, UncaughtErrors } from "./logging.ts";
import { markSender } from "./marking.ts";
import { Outbox } from "./outbox.ts";
import { Stopwatch } from "./stopwatch.ts";

// Kept before a bot can replace them.
const { setImmediate } = globalThis;
const read = Deno.stdin.readSync.bind(Deno.stdin);
const exit = Deno.exit;

const outbox = new Outbox();
const uncaught = new UncaughtErrors(outbox, () => step);
let bot: Bot<string, unknown, unknown, unknown>;
let memory: unknown;
let mirror: Mirror;
let step = 0;
// Seeded before the bot loads too, so that tables it fills at the top of its file repeat.
let random = Random.fromSeed(0);

/** For a game without a mirror of its own: the update is the view. */
function plainMirror(): Mirror {
  let view: unknown;
  return { receive: (update) => view = update, view: () => view, runAhead: () => -1 };
}

async function load(): Promise<Reply> {
  bot = (await import(Deno.args[0])).default;
  if (typeof bot?.move !== "function" || typeof bot.game !== "string") {
    const message = "its default export must be an object with a `game` and a `move` function";
    return { type: "fault", kind: "error", message };
  }
  const name = typeof bot.name === "string" ? bot.name.slice(0, MESSAGE_LENGTH) : null;
  return { type: "loaded", game: bot.game.slice(0, MESSAGE_LENGTH), name, ...declarationsOf(bot) };
}

async function answer(request: Request): Promise<Reply> {
  if (request.type === "end") {
    step = request.result.steps;
    await bot.end?.(request.result, memory);
    return { type: "done" };
  }
  if (request.type === "start") {
    mirror = request.mirror === null ? plainMirror() : (await import(request.mirror)).default();
    random = new Random(request.random);
    uncaught.startGame();
    listenToMarks(request.marks ? markSender(outbox) : null);
  }
  step = request.step;
  mirror.receive(request.update);
  if (request.type === "move") return await move(new TimeBudget(request));
  const params = { ...bot.params, ...request.context.params };
  memory = await bot.start?.(mirror.view(), { ...request.context, params });
  return { type: "done" };
}

/** Asks the bot for moves as long as its mirror can tell what follows from them. */
async function move(budget: TimeBudget): Promise<Reply> {
  const { moveMs, bankMs } = budget;
  const stopwatch = new Stopwatch(outbox);
  for (let slowestMs = 0;; step++) {
    let action = bot.move(mirror.view(), memory);
    if (typeof action === "object") action = await action;
    const ms = stopwatch.lap();
    if (ms > 0) {
      slowestMs = Math.max(slowestMs, ms);
      if (!budget.spend(ms)) {
        return { type: "fault", kind: "timeout", message: timeoutMessage(moveMs) };
      }
    }
    const index = mirror.runAhead(action);
    if (index < 0) {
      const times = { totalMs: stopwatch.totalMs, slowestMs, overrunMs: bankMs - budget.bankMs };
      return refusalOf(action) ?? { type: "action", action, ...times };
    }
    outbox.addMove(index);
  }
}

/** Null for an action that can be sent. The arcade judges whether it is legal. */
function refusalOf(action: unknown): Reply | null {
  let length = Infinity;
  try {
    // JSON would turn NaN into null, which some games take for a move.
    if (!Number.isNaN(action)) length = JSON.stringify(action)?.length ?? 0;
  } catch {
    // Refused below.
  }
  if (length < MAX_MESSAGE_LENGTH / 2) return null;
  const message = `answered ${Deno.inspect(action).slice(0, 60)}, which is no action`;
  return { type: "fault", kind: "illegal", message };
}

async function startWatchdog(): Promise<void> {
  const watchdog = new Worker(new URL("./watchdog.ts", import.meta.url), { type: "module" });
  watchdog.postMessage(outbox.shared);
  await new Promise((resolve) => watchdog.onmessage = resolve);
}

function prepareGlobals(): void {
  Math.random = () => random.fraction();
  captureConsole(outbox, () => step);
  // These need no permission: the first two write to disk, and a worker could outlast a move.
  for (const name of ["caches", "localStorage", "Worker"]) Reflect.deleteProperty(globalThis, name);
  uncaught.listen();
  addEventListener("unload", () => outbox.send(null));
}

async function serve(work: () => Promise<Reply>): Promise<void> {
  outbox.busy = true;
  const reply = await work().catch(faultFor);
  // Rejections that nobody awaits come to light only in the event loop, which reading blocks.
  await new Promise((resolve) => setImmediate(resolve));
  outbox.send(reply);
  outbox.busy = false;
}

await startWatchdog();
await guardBuiltins(Deno.args[1] === COMMONJS_FLAG);
prepareGlobals();
await serve(load);
const requests = new LineReader(Infinity);
const buffer = new Uint8Array(2 ** 16);
for (let count = read(buffer); count !== null; count = read(buffer)) {
  for (const line of requests.feed(buffer.subarray(0, count))) {
    await serve(() => answer(JSON.parse(line)));
  }
}
exit(0);
