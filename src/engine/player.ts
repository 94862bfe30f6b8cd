import type { Result } from "./bot.ts";
import type { Seat } from "./rules.ts";

export const FAULT_KINDS = ["load", "error", "illegal", "timeout", "memory", "exit"] as const;
export type FaultKind = typeof FAULT_KINDS[number];

/** Given in place of an action by a player that has broken. */
export class Fault {
  constructor(readonly kind: FaultKind, readonly message: string) {}
}

/** The answer is not ready yet. */
export const PENDING = Symbol("pending");
/** The answer is to do nothing: a snake goes straight on. */
export const NO_INPUT = Symbol("no input");

/** Whoever holds a seat: a keyboard, a bot, a server, another window or a recording. */
export interface Player<State = unknown> {
  /** Call `wake` whenever an answer may have become ready. */
  begin?(state: State, seat: Seat, wake: () => void): void;
  /** The seat must act on `state`. An answer still owed for an earlier step is no longer wanted. */
  ask?(state: State): void;
  /** The unchecked action for the latest `ask`, or `PENDING`, `NO_INPUT` or a `Fault`. */
  take(state: State): unknown;
  end?(result: Result, state: State): Promise<void>;
}

/** A person's seat: the actions that they have given, played in order, one a step. */
export class QueuedPlayer<Action = unknown> implements Player {
  readonly queue: Action[] = [];

  take(): unknown {
    return this.queue.length === 0 ? PENDING : this.queue.shift();
  }
}
