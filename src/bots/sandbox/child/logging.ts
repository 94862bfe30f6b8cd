import { LOG_CUT, LOG_LINE_LENGTH, LOG_LINES_A_MOVE } from "../protocol.ts";
import { faultFor } from "./errors.ts";
import type { ReplySink } from "./outbox.ts";

const ERRORS_A_GAME = 20;

const INSPECT = {
  getters: true,
  depth: 3,
  iterableLimit: 20,
  breakLength: Infinity,
  compact: true,
};

const INSPECT_UNCUT = {
  ...INSPECT,
  depth: 8,
  iterableLimit: Infinity,
  strAbbreviateSize: Infinity,
};
/** A line, in as many pieces as it takes for each to fit in a message however it is escaped. */
const LINE_PIECES = /[^\n]{1,5000}|^$/gmu;

/** Sends `console.log` and its kin to the arcade, within the cap unless it `isUncut`. */
export function captureConsole(
  outbox: ReplySink,
  currentStep: () => number,
  isUncut: () => boolean = () => false,
): void {
  let countedStep = -1;
  let count = 0;
  const log = (...values: unknown[]): void => {
    const step = currentStep();
    if (isUncut()) {
      for (const [text] of format(values, INSPECT_UNCUT).matchAll(LINE_PIECES)) {
        outbox.send({ type: "log", step, text });
      }
      return;
    }
    if (step !== countedStep) count = 0;
    countedStep = step;
    if (count >= LOG_LINES_A_MOVE) return;
    for (const line of format(values, INSPECT).split("\n", LOG_LINES_A_MOVE - count)) {
      const text = ++count < LOG_LINES_A_MOVE ? line : LOG_CUT;
      outbox.send({ type: "log", step, text: text.slice(0, LOG_LINE_LENGTH) });
    }
  };
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log });
}

/**
 * Logs the errors that no call to the bot is waiting for, each once a game. They are no fault, since
 * one may be left over from an earlier game.
 */
export class UncaughtErrors {
  readonly #told = new Set<string>();

  constructor(readonly outbox: ReplySink, readonly currentStep: () => number) {}

  listen(): void {
    addEventListener("error", (event) => this.#tell(event, event.error));
    addEventListener("unhandledrejection", (event) => this.#tell(event, event.reason));
  }

  startGame(): void {
    this.#told.clear();
  }

  #tell(event: Event, error: unknown): void {
    event.preventDefault();
    if (this.#told.size >= ERRORS_A_GAME) return;
    const { message } = faultFor(error);
    if (this.#told.has(message)) return;
    this.#told.add(message);
    this.outbox.send({ type: "uncaught", step: this.currentStep(), message });
  }
}

function format(values: unknown[], options: Deno.InspectOptions): string {
  const show = (value: unknown): string =>
    typeof value === "string" ? value : Deno.inspect(value, options);
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(show).join(" ");
  const filled = first.replace(/%[sdifoO]/g, (slot) => rest.length > 0 ? show(rest.shift()) : slot);
  return [filled, ...rest.map(show)].join(" ");
}
