import inspect from "object-inspect";
import { faultFor } from "../../../engine/bot_runner.ts";
import { cutLogLine, LOG_LINES_A_MOVE } from "../../log_limits.ts";
import { CONSOLE_METHODS } from "../isolated_globals.ts";

const ERRORS_A_GAME = 20;
/** How many levels of an object are shown. */
const [DEPTH, UNCUT_DEPTH] = [4, 9];
/** Splits a line into pieces, each of which fits in a message however it is escaped. */
const LINE_PIECES = /[^\n]{1,5000}|^$/gmu;

/** Passes `console.log` and its kin to `send`, within the cap for each move unless it `isUncut`. */
export function captureConsole(
  send: (text: string) => void,
  currentMove: () => number,
  isUncut: () => boolean = () => false,
): { startGame(): void } {
  let countedMove = -1;
  let count = 0;
  const log = (...values: unknown[]): void => {
    if (isUncut()) {
      for (const [text] of format(values, UNCUT_DEPTH).matchAll(LINE_PIECES)) send(text);
      return;
    }
    if (currentMove() !== countedMove) count = 0;
    countedMove = currentMove();
    if (count >= LOG_LINES_A_MOVE) return;
    for (const line of format(values, DEPTH).split("\n", LOG_LINES_A_MOVE - count)) {
      send(cutLogLine(line, ++count));
    }
  };
  for (const method of CONSOLE_METHODS) console[method] = log;
  return { startGame: () => void (count = 0) };
}

/** Reports the errors that no call to the bot is waiting for, each once a game. They are no fault. */
export class UncaughtErrors {
  readonly #told = new Set<string>();
  readonly #send: (message: string) => void;

  constructor(send: (message: string) => void) {
    this.#send = send;
  }

  startGame(): void {
    this.#told.clear();
  }

  tell(error: unknown): void {
    if (this.#told.size >= ERRORS_A_GAME) return;
    const { message } = faultFor(error);
    if (this.#told.has(message)) return;
    this.#told.add(message);
    this.#send(message);
  }
}

/** Values are formatted in the bot's realm, since Deno's formatter would hand it outside objects. */
function format(values: unknown[], depth: number): string {
  const show = (value: unknown): string => {
    if (typeof value === "string") return value;
    return value instanceof Error
      ? String(value.stack)
      : inspect(value, { depth, quoteStyle: "double" });
  };
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(show).join(" ");
  const filled = first.replace(/%[sdifoO]/g, (slot) => rest.length > 0 ? show(rest.shift()) : slot);
  return [filled, ...rest.map(show)].join(" ");
}
