import type { PlayerContext } from "../engine/player.ts";

/** How long a bot may think. */
export interface TimeLimits {
  moveMs: number;
  /** A reserve for one game, from which moves that take longer are paid. None by default. */
  bankMs?: number;
  /** How long loading, `start` and `end` may each take. */
  startMs?: number;
}

export const DEFAULT_START_MS = 5000;

export function startLimit({ startMs = DEFAULT_START_MS }: TimeLimits): number {
  return startMs;
}

/**
 * Returns the time limit that a bot is told of. In a game on a clock it is no longer than a step.
 */
export function announcedMoveMs(
  { moveMs }: TimeLimits,
  { realTime, state }: PlayerContext,
): number {
  return realTime ? Math.min(moveMs, Math.floor(state.tickMs!)) : moveMs;
}

/** `ms` without `marginMs` for the network, but at least half of it. */
export function withoutMargin(ms: number, marginMs: number): number {
  return Math.ceil(Math.max(ms / 2, ms - marginMs));
}

/** Says that a move took too long. */
export function timeoutMessage({ moveMs, bankMs }: TimeLimits): string {
  const bank = bankMs ? `, and has used up its bank of ${bankMs} ms` : "";
  return `took longer than ${moveMs} ms${bank}`;
}

/** Says that `what`, such as loading, took too long. */
export function slowStartMessage(what: string, limits: TimeLimits): string {
  return `did not ${what} within ${startLimit(limits)} ms; --start-ms allows longer`;
}

/** One bot's time in one game. */
export class TimeBudget {
  readonly moveMs: number;
  #bankMs: number;

  constructor({ moveMs, bankMs = 0 }: TimeLimits) {
    this.moveMs = moveMs;
    this.#bankMs = bankMs;
  }

  /** What is left of the reserve. */
  get bankMs(): number {
    return this.#bankMs;
  }

  /** The longest that the next move may take. */
  get limitMs(): number {
    return this.moveMs + this.#bankMs;
  }

  /** Pays for a move that took `ms`, and says whether it was in time. */
  spend(ms: number): boolean {
    const isInTime = ms <= this.limitMs;
    if (ms > this.moveMs) this.withdraw(ms - this.moveMs);
    return isInTime;
  }

  withdraw(ms: number): void {
    this.#bankMs = Math.max(0, this.#bankMs - ms);
  }
}
