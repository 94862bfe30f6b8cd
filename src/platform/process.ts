import { waitAtMost } from "./clock.ts";
import { OutputQueue } from "./output_queue.ts";
import { isOutOfHandles, TOO_FEW_HANDLES } from "./requirements.ts";
import { writeAll } from "./streams.ts";
import { givenSurroundings, type StreamName } from "./surroundings.ts";

export const ARGUMENTS: readonly string[] = Deno.args;

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 } as const;

/** How long an exit by a signal waits for the last output to be read. */
const LAST_OUTPUT_MS = 1000;

const output = new OutputQueue(onOutputError);
let isEnding = false;
const cleanUps = new Set<() => void>();
const shutdowns = new Set<(signal: string) => void | Promise<void>>();
let guarded = false;
let ignoresHangUp = false;

/** Reads an environment variable. */
export function variable(name: string): string | undefined {
  return givenSurroundings()?.variables[name] ?? Deno.env.get(name);
}

export function coreCount(): number {
  return navigator.hardwareConcurrency;
}

export function isTerminal(stream: StreamName): boolean {
  return givenSurroundings() === null && Deno[stream].isTerminal();
}

/** Runs `main` as the whole program, and exits with the status that it returns. */
export async function runProgram(main: () => Promise<number>): Promise<void> {
  // Launchers undo the ignoring of SIGHUP, so `nohup` is known by its leaving no terminal open.
  ignoresHangUp = !(["stdin", "stdout", "stderr"] as const).some(isTerminal);
  if (ignoresHangUp) onSignal("SIGHUP", () => {});
  addEventListener("error", ({ error }) => exitIfOutOfHandles(error));
  addEventListener("unhandledrejection", ({ reason }) => exitIfOutOfHandles(reason));
  const status = await main();
  await output.idle;
  // A signal's status stands, though the command may have ended meanwhile.
  if (!isEnding) exit(status);
}

function exitIfOutOfHandles(error: unknown): void {
  if (!isOutOfHandles(error)) return;
  cleanUp();
  writeAll(Deno.stderr, `botcade: ${TOO_FEW_HANDLES}\n`);
  exit(1);
}

export function exit(status: number): never {
  cleanUp();
  Deno.exit(status);
}

export function writeOut(text: string): void {
  if (!isEnding) (givenSurroundings() ?? output).write("stdout", text);
}

export function writeError(text: string): void {
  if (!isEnding) (givenSurroundings() ?? output).write("stderr", text);
}

/** Settles when all output has been read. A long run waits for it, so that none piles up. */
export function outputIdle(): Promise<void> {
  return output.idle;
}

/** When the reader has gone, as after `| head`, the program ends quietly. */
function onOutputError(stream: string, error: Error): void {
  if (stream === "stderr" || isEnding) return;
  if (error instanceof Deno.errors.BrokenPipe) exit(0);
  writeError(`botcade: cannot write the output: ${error.message}\n`);
  void exitSoon(1);
}

/** Exits once what has been printed is read, or after a moment if nobody reads it. */
async function exitSoon(status: number): Promise<void> {
  if (isEnding) return;
  isEnding = true;
  await waitAtMost(LAST_OUTPUT_MS, output.idle);
  exit(status);
}

/** Listens for `signal` where the system has it. Returns a function that stops listening. */
export function onSignal(signal: Deno.Signal, listener: () => void): () => void {
  try {
    Deno.addSignalListener(signal, listener);
    return () => Deno.removeSignalListener(signal, listener);
  } catch {
    return () => {};
  }
}

/** Runs `action` at exit, after a signal and after a crash. Returns a function that cancels it. */
export function atExit(action: () => void): () => void {
  guard();
  cleanUps.add(action);
  return () => cleanUps.delete(action);
}

/** Makes a signal wait for `action` before it ends the program. A second signal does not wait. */
export function beforeSignalExit(action: (signal: string) => void | Promise<void>): () => void {
  guard();
  shutdowns.add(action);
  return () => shutdowns.delete(action);
}

/** As `beforeSignalExit`, but only for Ctrl-C outside the arcade's screen. */
export function beforeInterrupt(action: () => void): () => void {
  return beforeSignalExit((signal) => signal === "SIGINT" ? action() : undefined);
}

/** Installs the listeners that run the clean-ups, the first time that one is needed. */
function guard(): void {
  if (guarded) return;
  guarded = true;
  // These run before Deno prints a crash, so that it is printed on the ordinary screen.
  for (const event of ["error", "unhandledrejection", "unload"]) addEventListener(event, cleanUp);
  for (const [signal, number] of Object.entries(SIGNAL_NUMBERS)) {
    if (signal === "SIGHUP" && ignoresHangUp) continue;
    onSignal(signal as Deno.Signal, async () => {
      const pending = [...shutdowns].flatMap((action) => action(signal) ?? []);
      shutdowns.clear();
      if (pending.length > 0) await Promise.allSettled(pending);
      void exitSoon(128 + number);
    });
  }
}

function cleanUp(): void {
  const actions = [...cleanUps].reverse();
  cleanUps.clear();
  for (const action of actions) action();
}
