import type { Seat } from "./rules.ts";
import type { LogSink } from "./contestant.ts";

export interface LogLine {
  seat: Seat;
  step: number;
  text: string;
}

/** How a game ended matters most, so it is the oldest lines that go. */
export const LOG_LINES_KEPT = 4000;

/** The latest lines that the bots of one game have printed. */
export class LogBook {
  readonly lines: LogLine[] = [];

  sinkFor(seat: Seat): LogSink {
    return (step, text) => {
      if (this.lines.push({ seat, step, text }) > 2 * LOG_LINES_KEPT) {
        this.lines.splice(0, LOG_LINES_KEPT);
      }
    };
  }
}
