import type { Size } from "../../tui/canvas.ts";

/** What one connection may take of a server. docs/friends.md states them. */
export interface ConnectionLimits {
  guests: number;
  /** The most connections that have not yet opened the arcade: in all, and from one address. */
  strangers: number;
  strangersPerAddress: number;
  loginMs: number;
  /** An address may give this many wrong passwords in `lockoutMs`. */
  wrongPasswords: number;
  lockoutMs: number;
  idleMs: number;
}

export const CONNECTION_LIMITS: ConnectionLimits = {
  guests: 64,
  strangers: 128,
  strangersPerAddress: 32,
  loginMs: 60_000,
  wrongPasswords: 10,
  lockoutMs: 60_000,
  idleMs: 30 * 60_000,
};

/** The arcade uses this much of a larger window, since each cell takes time to draw. */
export const LARGEST_DRAWN: Size = { width: 240, height: 80 };
/** A window with more columns or rows is refused. */
export const LONGEST_SIDE = 1000;
/** Keys are handled at this rate, since each draws a frame. At most `waiting` are queued. */
export const KEY_RATE = { perSecond: 60, burst: 8, waiting: 64 };
/** The rate limit on a connection's input. A connection that exceeds it is closed. */
export const BYTE_RATE = { perSecond: 2 ** 14, burst: 2 ** 16 };
