/** The program that runs in a bot's process. Its first argument is the URL of the bot's module. */

import { Random } from "../../../core/random.ts";
import { type Bot, declarationsOf } from "../../../engine/bot.ts";
import { listenToMarks } from "../../../engine/mark.ts";
import type { Mirror } from "../../../games/adapters.ts";
import { TimeBudget } from "../../time_budget.ts";
import { type Reply, type Request, timeoutMessage } from "../protocol.ts";
import { faultFor, MESSAGE_LENGTH, refusalOf } from "./errors.ts";
import { captureConsole, UncaughtErrors } from "./logging.ts";
import { markSender } from "./marking.ts";
import { Outbox } from "./outbox.ts";
import { exit, nextTick, prepareProcess, requestLines } from "./process.ts";
import { Stopwatch } from "./stopwatch.ts";

const outbox = new Outbox();
const uncaught = new UncaughtErrors(outbox, () => step);
let bot: Bot<string, unknown, unknown, unknown>;
let memory: unknown;
let mirror: Mirror;
let step = 0;
let question: Extract<Request, { type: "start" }>["question"];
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
    question = request.question;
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
  if (question?.step === step && question.inspectorPort !== undefined) {
    (await import("./debugger.ts")).awaitDebugger(question.inspectorPort, outbox);
  }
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
    const index = question === undefined ? mirror.runAhead(action) : -1;
    if (index < 0) {
      const times = { totalMs: stopwatch.totalMs, slowestMs, overrunMs: bankMs - budget.bankMs };
      return refusalOf(action) ?? { type: "action", action, ...times };
    }
    outbox.addMove(index);
  }
}

async function serve(work: () => Promise<Reply>): Promise<void> {
  outbox.busy = true;
  const reply = await work().catch(faultFor);
  await nextTick();
  outbox.send(reply);
  outbox.busy = false;
}

await prepareProcess(outbox);
Math.random = () => random.fraction();
captureConsole(outbox, () => step, () => question?.step === step);
uncaught.listen();
await serve(load);
for (const line of requestLines()) await serve(() => answer(JSON.parse(line)));
exit(0);
