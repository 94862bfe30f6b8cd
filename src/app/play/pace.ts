import { now } from "../../platform/clock.ts";
import { clamp } from "../../tui/numbers.ts";

/** The speeds at which bots can be watched, as multiples of the game's own. */
const FACTORS = [0.25, 0.5, 1, 2, 4, 8, 16, 64, 256, Infinity];
/** How long a bot seems to think in a turn-based game, so that its moves can be followed. */
export const TURN_MS = 600;
/** At full speed, steps are played for this long before input is handled again. */
const SLICE_MS = 20;
/** After a step that is later than this, the schedule restarts instead of catching up. */
const CATCH_UP_MS = 100;

/** A match or a replay, as the pacing loop sees it. */
export interface Stepper {
  /** The time from the last step to the next, at normal speed; null if there is none. */
  intervalMs(): number | null;
  /** Returns false if the step must wait for a player. */
  step(): boolean;
}

/** Schedules steps. Each deadline follows from the last one, so that the speed cannot drift. */
export class Pace {
  #level = FACTORS.indexOf(1);
  #lastStep = 0;
  readonly #topLevel: number;

  constructor(fastest = Infinity) {
    this.#topLevel = FACTORS.findLastIndex((factor) => factor <= fastest);
  }

  get factor(): number {
    return FACTORS[this.#level];
  }

  get label(): string {
    return this.factor === Infinity ? "max" : `x${this.factor}`;
  }

  /** Follows `+` and `-`, with or without Shift, and says whether `key` was one of them. */
  adjust(key: string): boolean {
    const change = key === "+" || key === "=" ? 1 : key === "-" || key === "_" ? -1 : 0;
    this.#level = clamp(this.#level + change, 0, this.#topLevel);
    return change !== 0;
  }

  restart(time: number): void {
    this.#lastStep = time;
  }

  /** Plays the steps that are due. Returns when the next is due, or null if no timer is needed. */
  playDueSteps(stepper: Stepper): number | null {
    // The first step is always played, or on a slow machine keys typed ahead would overtake it.
    let sliceEnd = Infinity;
    for (let interval = stepper.intervalMs(); interval !== null; interval = stepper.intervalMs()) {
      const [time, due] = [now(), this.dueAt(interval)];
      if (time < due || time > sliceEnd) return due;
      if (!stepper.step()) break;
      this.stepped(interval, time);
      sliceEnd = Math.min(sliceEnd, time + SLICE_MS);
    }
    return null;
  }

  dueAt(intervalMs: number): number {
    return this.#lastStep + intervalMs / this.factor;
  }

  stepped(intervalMs: number, time: number): void {
    const due = this.dueAt(intervalMs);
    this.#lastStep = time - due > Math.min(intervalMs, CATCH_UP_MS) ? time : due;
  }
}
