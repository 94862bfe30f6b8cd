import type { Seat } from "./outcome.ts";

export interface LogLine {
  seat: Seat;
  step: number;
  text: string;
}

/** Takes one line that a bot printed while it answered the view of `step`. */
export type LogSink = (step: number, text: string) => void;

/** A match keeps at least this many log lines. The oldest go first, as the end matters most. */
export const LOG_LINES_KEPT = 4000;
