/** What the arcade says to a sandbox: one line of JSON a message. replies.ts has the answers. */

import type { Result, StartContext } from "../../engine/bot.ts";

/** Starts each line from a sandbox, to tell it from what a bot writes to stdout by accident. */
export const MESSAGE_PREFIX = "\x1e";
/** Starts a line that opens a realm. The process reads it itself, and no bot can interfere. */
export const REALM_PREFIX = "!";
/** What stack traces call Botcade's own script. `faultFor` passes over its frames. */
export const RUNTIME_SCRIPT = "botcade:runtime";
export const MAX_MESSAGE_LENGTH = 2 ** 16;
/** Added to the arcade's deadline, which only catches a hang, since a sandbox times each move. */
export const GRACE_MS = 200;
export const INSPECTOR_HOST = "127.0.0.1";
export const HEAP_MB = 256;
export const MEMORY_MB = 512;
/** In an `ahead` message, the character for the first of a feed's actions. */
export const FIRST_MOVE_CODE = 65;

/** Opens a realm, which is a set of globals, and runs Botcade's `runtime` script in it. */
export interface RealmRequest {
  /** Absent: the same script as the last time. */
  runtime?: string;
  /** True for a new realm that shares nothing. False for the process's own, with all of Deno's. */
  isIsolated: boolean;
  /** A random text that the reply repeats, which a bot still running there cannot fake. */
  ticket: string;
}

/** A bot's bundle. `name` is what stack traces call it. */
export interface Script {
  name: string;
  code: string;
}

/**
 * A request to a sandbox. Its `update` is for the game's mirror; without a mirror it is the view
 * itself.
 */
export type Request =
  | { type: "load"; script: Script }
  | {
    type: "start";
    step: number;
    update: unknown;
    /** The library that makes the mirror. */
    mirror: string | null;
    random: number[];
    marks: boolean;
    context: StartContext;
    /** Set by `bot ask`. With a port, the move of `step` waits for a debugger there. */
    question?: { step: number; inspectorPort?: number };
  }
  | { type: "move"; step: number; update: unknown; moveMs: number; bankMs: number }
  /** The bot is not shown `played`. It only makes sure that the reply holds that action. */
  | { type: "judge"; step: number; view: unknown; played: unknown }
  | { type: "end"; result: Result };

/**
 * What the process does for the runtime script. Only strings and numbers pass either way, because
 * any object from outside would lead a bot out of its isolated realm.
 */
export interface Host {
  /** Sends a `Progress` as JSON. */
  send(json: string): void;
  /** Ends the request with a `Reply` as JSON. */
  reply(json: string): void;
  addMove(index: number): void;
  beat(limitMs: number): void;
  now(): number;
  /** A clock that leaves out the times when the whole process was stopped. */
  awakeMs(): number;
  /** Runs a script in the realm, and returns its value; or as a string, why it does not compile. */
  evaluate(code: string, name: string): unknown;
  /** The rest do nothing in an isolated realm, which has no timers and no `node:` modules. */
  removeLeftovers(): void;
  getBuiltin(specifier: string): unknown;
  awaitDebugger(port: number): void;
}

/** What the runtime script makes of its `Host`. */
export interface Runtime {
  handle(line: string): void;
  logUncaught(error: unknown): void;
}
