import { jsonLine } from "../../core/json.ts";
import { now } from "../../platform/clock.ts";
import { isTerminal, variable, writeError, writeOut } from "../../platform/process.ts";
import { toAscii } from "../../tui/ascii.ts";
import { needsAscii } from "../../tui/capabilities.ts";
import { printable } from "../../tui/text.ts";
import { duration } from "./figures.ts";

/** Runs shorter than this show no progress. */
const QUIET_MS = 1000;
const BAR_WIDTH = 24;

/**
 * Prints a command's output. It replaces control characters, since text from a user or a bot could
 * steer the terminal.
 */
export class Output {
  /** Under `--json`, stdout takes only JSON. Otherwise it takes only text. */
  readonly isJson: boolean;
  readonly #ascii: boolean;
  readonly #live = isTerminal("stderr");
  #firstEnded = 0;
  #progressAt = 0;
  /** How many lines of progress are on the screen. */
  #shownLines = 0;

  constructor({ ascii = false, json = false }: { ascii?: boolean; json?: boolean } = {}) {
    this.isJson = json;
    this.#ascii = ascii || needsAscii(variable);
  }

  /** Prints `lines` on stdout, except under `--json`. */
  print(...lines: string[]): void {
    if (this.isJson) return;
    this.clearProgress();
    writeOut(this.#text(lines));
  }

  /**
   * Prints a line of JSON, only under `--json`. It escapes the control characters that JSON leaves
   * as they are, since a terminal would obey them.
   */
  printJson(value: unknown): void {
    if (!this.isJson) return;
    this.clearProgress();
    const unsafe = this.#ascii ? /[^ -~]/g : /[\x7f-\x9f\u2028\u2029]/g;
    writeOut(jsonLine(value, unsafe));
  }

  /** Prints `lines` on stderr. */
  warn(...lines: string[]): void {
    this.clearProgress();
    writeError(this.#text(lines));
  }

  /** Shows a progress bar on stderr. Without a terminal, it prints a line every ten seconds. */
  progress(done: number, total: number, mayStopEarly = false): void {
    // The first game bears the cost of starting the bots, so the pace is measured from its end.
    if (done === 1) [this.#firstEnded, this.#progressAt] = [now(), now() + QUIET_MS];
    if (done === 1 || done === total || now() < this.#progressAt) return;
    this.#progressAt = now() + (this.#live ? 100 : 10_000);
    const filled = Math.floor(BAR_WIDTH * done / total);
    const left = duration((now() - this.#firstEnded) * (total - done) / (done - 1));
    const bar = "█".repeat(filled).padEnd(BAR_WIDTH, "░");
    this.showProgress(
      `${bar} ${done}/${total} games, ${mayStopEarly ? "at most " : ""}${left} left`,
    );
  }

  /** Writes `lines` on stderr. On a terminal they take the place of the last ones. */
  showProgress(...lines: string[]): void {
    const text = this.#text(lines);
    // A line that wrapped could not be taken back, so wrapping is off meanwhile.
    writeError(this.#live ? `${this.#erasure()}\x1b[?7l${text.trimEnd()}\x1b[?7h` : text);
    this.#shownLines = this.#live ? lines.length : 0;
  }

  clearProgress(): void {
    if (this.#shownLines > 0) writeError(this.#erasure());
    this.#shownLines = 0;
  }

  #erasure(): string {
    return `\r${"\x1b[K\x1b[A".repeat(Math.max(0, this.#shownLines - 1))}\x1b[K`;
  }

  #text(lines: readonly string[]): string {
    return lines.map(printable).map((line) => `${this.#ascii ? toAscii(line) : line}\n`).join("");
  }
}
