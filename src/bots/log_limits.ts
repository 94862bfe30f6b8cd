/** How much a bot may log, whether it is a module or a program. */

export const LOG_LINE_LENGTH = 200;
export const LOG_LINES_A_MOVE = 20;
export const LOG_CUT = "(the rest of this move's log is cut)";
/**
 * The limit on a logged error's length. It is higher than for other lines, since an error comes
 * with its place.
 */
export const ERROR_LINE_LENGTH = 1000;
