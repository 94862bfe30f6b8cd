/** How much faster than the game's own speed bots can be watched. */
const FACTORS = [0.25, 0.5, 1, 2, 4, 8, 16, 64, 256, Infinity];
/** How long a bot seems to think in a turn-based game, so that its moves can be followed. */
export const TURN_MS = 600;
/** At full speed, the time between two looks at the keyboard. */
export const SLICE_MS = 20;
/** Steps that are later than this are not made up for. */
const CATCH_UP_MS = 100;

/** When steps fall due. Each deadline follows from the last one, so the speed cannot drift. */
export class Pace {
  #level = FACTORS.indexOf(1);
  #lastStep = 0;

  get factor(): number {
    return FACTORS[this.#level];
  }

  get label(): string {
    return this.factor === Infinity ? "max" : `x${this.factor}`;
  }

  /** Follows `+` and `-`, with or without Shift, and says whether `key` was one of them. */
  adjust(key: string): boolean {
    const change = key === "+" || key === "=" ? 1 : key === "-" || key === "_" ? -1 : 0;
    this.#level = Math.max(0, Math.min(FACTORS.length - 1, this.#level + change));
    return change !== 0;
  }

  restart(now: number): void {
    this.#lastStep = now;
  }

  dueAt(intervalMs: number): number {
    return this.#lastStep + intervalMs / this.factor;
  }

  stepped(intervalMs: number, now: number): void {
    const due = this.dueAt(intervalMs);
    this.#lastStep = now - due > Math.min(intervalMs, CATCH_UP_MS) ? now : due;
  }
}
