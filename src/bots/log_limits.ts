/** How much a bot may log, whether it is a module or a program. */

export const LOG_LINE_LENGTH = 200;
export const LOG_LINES_A_MOVE = 20;
const LOG_CUT = "(the rest of this move's log is cut)";
/**
 * The limit on a logged error's length. It is higher than for other lines, since an error comes
 * with its place.
 */
export const ERROR_LINE_LENGTH = 1000;

/** Cuts the line that is `number` in its move, from 1. The last one allowed becomes a notice. */
export function cutLogLine(text: string, number: number): string {
  return number < LOG_LINES_A_MOVE ? text.slice(0, LOG_LINE_LENGTH) : LOG_CUT;
}
