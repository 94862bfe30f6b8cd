import { isOutOfHandles, TOO_FEW_HANDLES } from "./requirements.ts";
import { writeAll } from "./streams.ts";

export const ARGUMENTS: readonly string[] = Deno.args;

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 } as const;

const cleanUps = new Set<() => void>();
let guarded = false;
let ignoresHangUp = false;
let onInterrupt: (() => void) | null = null;

export function variable(name: string): string | undefined {
  return Deno.env.get(name);
}

export function coreCount(): number {
  return navigator.hardwareConcurrency;
}

export function isTerminal(stream: "stdin" | "stdout" | "stderr"): boolean {
  return Deno[stream].isTerminal();
}

/** Runs `main` as the whole program, and exits with the status that it returns. */
export async function runProgram(main: () => Promise<number>): Promise<never> {
  // Launchers undo the ignoring of SIGHUP, so `nohup` is known by its leaving no terminal open.
  ignoresHangUp = !(["stdin", "stdout", "stderr"] as const).some(isTerminal);
  if (ignoresHangUp) onSignal("SIGHUP", () => {});
  addEventListener("error", ({ error }) => exitIfOutOfHandles(error));
  addEventListener("unhandledrejection", ({ reason }) => exitIfOutOfHandles(reason));
  exit(await main());
}

function exitIfOutOfHandles(error: unknown): void {
  if (!isOutOfHandles(error)) return;
  cleanUp();
  writeError(`botcade: ${TOO_FEW_HANDLES}\n`);
  exit(1);
}

export function exit(status: number): never {
  cleanUp();
  Deno.exit(status);
}

/** Writes to stdout. When its reader has gone, as after `| head`, the program ends quietly. */
export function writeOut(text: string): void {
  try {
    writeAll(Deno.stdout, text);
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) exit(0);
    writeError(`botcade: cannot write the output: ${(error as Error).message}\n`);
    exit(1);
  }
}

export function writeError(text: string): void {
  try {
    writeAll(Deno.stderr, text);
  } catch {
    // There is nowhere left to say so.
  }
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

/** Runs `action` at exit, after a signal and after a crash. Returns a function that calls it off. */
export function atExit(action: () => void): () => void {
  guard();
  cleanUps.add(action);
  return () => cleanUps.delete(action);
}

/** Gives `listener` the last word when the user presses Ctrl-C outside the arcade's screen. */
export function beforeInterrupt(listener: () => void): void {
  guard();
  onInterrupt = listener;
}

function guard(): void {
  if (guarded) return;
  guarded = true;
  // Before Deno prints a crash, so that it is printed on the ordinary screen.
  for (const event of ["error", "unhandledrejection", "unload"]) addEventListener(event, cleanUp);
  for (const [signal, number] of Object.entries(SIGNAL_NUMBERS)) {
    if (signal === "SIGHUP" && ignoresHangUp) continue;
    onSignal(signal as Deno.Signal, () => {
      if (signal === "SIGINT") onInterrupt?.();
      exit(128 + number);
    });
  }
}

function cleanUp(): void {
  const actions = [...cleanUps].reverse();
  cleanUps.clear();
  for (const action of actions) action();
}
