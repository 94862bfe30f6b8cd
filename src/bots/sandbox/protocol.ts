/** What the arcade and a bot's process say to each other: one line of JSON a message. */

import type { Declarations, Result, StartContext } from "../../engine/bot.ts";

/** Starts each line from the bot's process, to tell it from what a bot writes there by accident. */
export const MESSAGE_PREFIX = "\x1e";
export const MAX_MESSAGE_LENGTH = 2 ** 16;
export const LOG_LINE_LENGTH = 200;
export const LOG_LINES_A_MOVE = 20;
export const LOG_CUT = "(the rest of this move's log is cut)";
/** An error is logged with its place, which needs more room than other lines. */
export const ERROR_LINE_LENGTH = 1000;
/** A bot's process times each move itself, so our deadline is only for one that never answers. */
export const GRACE_MS = 200;
export const INSPECTOR_HOST = "127.0.0.1";
export const HEAP_MB = 256;
export const MEMORY_MB = 512;
/** Ends a process's command line if one of a bot's files is CommonJS. */
export const COMMONJS_FLAG = "--commonjs";
/** In an `ahead` message, the character for the first of a feed's actions. */
export const FIRST_MOVE_CODE = 65;

/** `update` is for the game's mirror; without one it is the view itself. */
export type Request =
  | {
    type: "start";
    step: number;
    update: unknown;
    mirror: string | null;
    random: number[];
    marks: boolean;
    context: StartContext;
    /** For `bot ask`. With a port, the move of `step` waits for a debugger there. */
    question?: { step: number; inspectorPort?: number };
  }
  | { type: "move"; step: number; update: unknown; moveMs: number; bankMs: number }
  | { type: "end"; result: Result };

export interface FaultReply {
  type: "fault";
  kind: "error" | "illegal" | "timeout" | "memory";
  message: string;
}

/**
 * A `move` is answered by any number of `ahead`, then one `action`, which times them all and says
 * what they took from the bank. `uncaught` is an error that no call of ours was waiting for.
 */
export type Reply =
  | { type: "loaded"; game: string; name: string | null } & Declarations
  | { type: "done" }
  | { type: "ahead"; moves: string }
  | { type: "action"; action?: unknown; totalMs: number; slowestMs: number; overrunMs: number }
  | { type: "log"; step: number; text: string }
  | { type: "mark"; mark: unknown }
  | { type: "inspector"; url: string }
  | { type: "uncaught"; step: number; message: string }
  | FaultReply;

export function timeoutMessage(limitMs: number): string {
  return `took longer than ${limitMs} ms`;
}
