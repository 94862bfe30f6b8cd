/** The program that runs in a bot's process. Its argument is the URL of the bot's module. */

import { Random } from "../../../core/random.ts";
import type { Bot } from "../../../engine/bot.ts";
import type { Mirror } from "../../../games/adapters.ts";
import { LineReader } from "../../../platform/streams.ts";
import { MAX_MESSAGE_LENGTH, type Reply, type Request, timeoutMessage } from "../protocol.ts";
import { captureConsole } from "./logging.ts";
import { Outbox } from "./outbox.ts";

const SOURCE_URL = decodeURIComponent(new URL("../../../", import.meta.url).href);
const MESSAGE_LENGTH = 400;
const PLACES = /file:\/\/.+:\d+:\d+/g;

// Kept before a bot can replace them. The coarse clock costs a third of the fine one.
const coarseNow = Date.now;
const fineNow = performance.now.bind(performance);
const read = Deno.stdin.readSync.bind(Deno.stdin);
const exit = Deno.exit;

const outbox = new Outbox();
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
  return { type: "loaded", game: bot.game.slice(0, MESSAGE_LENGTH), name };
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
  }
  step = request.step;
  mirror.receive(request.update);
  if (request.type === "move") return await move(request.limitMs);
  memory = await bot.start?.(mirror.view());
  return { type: "done" };
}

/** Asks the bot for moves as long as its mirror can tell what follows from them. */
async function move(limitMs: number): Promise<Reply> {
  const began = fineNow();
  let slowestMs = 0;
  for (let before = coarseNow();; step++) {
    let action = bot.move(mirror.view(), memory);
    if (typeof action === "object") action = await action;
    const time = coarseNow();
    if (time - before > slowestMs) {
      // The date can jump, and the fine clock cannot.
      slowestMs = Math.min(time - before, fineNow() - began);
      if (slowestMs > limitMs) {
        return { type: "fault", kind: "timeout", message: timeoutMessage(limitMs) };
      }
    }
    before = time;
    const index = mirror.runAhead(action);
    if (index < 0) return actionReply(action, fineNow() - began, slowestMs);
    outbox.addMove(index);
  }
}

function actionReply(action: unknown, totalMs: number, slowestMs: number): Reply {
  let length = Infinity;
  try {
    // JSON would turn NaN into null, which some games take for a move.
    if (!Number.isNaN(action)) length = JSON.stringify(action)?.length ?? 0;
  } catch {
    // Refused below.
  }
  if (length < MAX_MESSAGE_LENGTH / 2) return { type: "action", action, totalMs, slowestMs };
  const message = `answered ${Deno.inspect(action).slice(0, 60)}, which is no action`;
  return { type: "fault", kind: "illegal", message };
}

function faultFor(error: unknown): Reply {
  if (!(error instanceof Error)) {
    const message = `threw ${Deno.inspect(error).slice(0, MESSAGE_LENGTH)}`;
    return { type: "fault", kind: "error", message };
  }
  const place = placeOf(error);
  const text = error.name === "NotCapable"
    ? `${error.message.replace(/, run again.*/s, "")}, and a bot has none`
    : error.message.split("\n")[0].slice(0, MESSAGE_LENGTH);
  const where = place === undefined || text.includes(place) ? "" : ` at ${place}`;
  const kind = /allocation failed/i.test(text) ? "memory" : "error";
  // Deno wraps a module's syntax error in a TypeError.
  const name = text.startsWith("SyntaxError: ") ? "" : `${error.name}: `;
  return { type: "fault", kind, message: `${name}${text}${where}` };
}

/** The URL, line and column in the bot's own code. A syntax error has them in its message. */
function placeOf(error: Error): string | undefined {
  const frames = String(error.stack).replace(error.message, "").match(PLACES) ?? [];
  const frame = frames.find((url) => !url.startsWith(SOURCE_URL));
  // A stack's frames spell their URLs out, spaces and all.
  return frame?.replace(/[\s"#%?]/g, encodeURIComponent) ?? error.message.match(PLACES)?.at(-1);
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
  addEventListener("unload", () => outbox.send(null));
  const stray = (event: Event, error: unknown): void => {
    event.preventDefault();
    outbox.send(faultFor(error));
    exit(1);
  };
  addEventListener("error", (event) => stray(event, event.error));
  addEventListener("unhandledrejection", (event) => stray(event, event.reason));
}

async function serve(work: () => Promise<Reply>): Promise<void> {
  outbox.busy = true;
  outbox.send(await work().catch(faultFor));
  outbox.busy = false;
}

await startWatchdog();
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
