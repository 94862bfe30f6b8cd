import { LOG_LINE_LENGTH, LOG_LINES_A_MOVE } from "../protocol.ts";
import type { Outbox } from "./outbox.ts";

const INSPECT = {
  getters: true,
  depth: 3,
  iterableLimit: 20,
  breakLength: Infinity,
  compact: true,
};

/** Sends `console.log` and its kin to the arcade, within the cap. */
export function captureConsole(outbox: Outbox, currentStep: () => number): void {
  let countedStep = -1;
  let count = 0;
  const log = (...values: unknown[]): void => {
    const step = currentStep();
    if (step !== countedStep) count = 0;
    countedStep = step;
    if (count >= LOG_LINES_A_MOVE) return;
    for (const line of format(values).split("\n", LOG_LINES_A_MOVE - count)) {
      const text = ++count < LOG_LINES_A_MOVE ? line : "(the rest of this move's log is cut)";
      outbox.send({ type: "log", step, text: text.slice(0, LOG_LINE_LENGTH) });
    }
  };
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log });
}

function format(values: unknown[]): string {
  const show = (value: unknown): string =>
    typeof value === "string" ? value : Deno.inspect(value, INSPECT);
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(show).join(" ");
  const filled = first.replace(/%[sdifoO]/g, (slot) => rest.length > 0 ? show(rest.shift()) : slot);
  return [filled, ...rest.map(show)].join(" ");
}
