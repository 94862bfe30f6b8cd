import type { Seat } from "./outcome.ts";

export interface LogLine {
  seat: Seat;
  step: number;
  text: string;
}

/** Takes one line that a bot printed while it answered the view of `step`. */
export type LogSink = (step: number, text: string) => void;

/** The oldest lines are dropped first, since the end of a game matters most. */
export const LOG_LINES_KEPT = 4000;

/** The latest lines that the bots of one game have printed. */
export class LogBook {
  readonly lines: LogLine[] = [];

  add(line: LogLine): void {
    if (this.lines.push(line) > 2 * LOG_LINES_KEPT) this.lines.splice(0, LOG_LINES_KEPT);
  }
}
