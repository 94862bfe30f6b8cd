import { RECENT_STEPS } from "../../engine/game_state.ts";
import { now } from "../../platform/clock.ts";

/** When the latest steps were played, which gives their events an age. */
export class StepTimes {
  #latest: { step: number; time: number }[] = [];

  note(step: number): void {
    this.#latest[step % RECENT_STEPS] = { step, time: now() };
  }

  /** The milliseconds since `step` was played, or Infinity if it was not noted. */
  ageOf(step: number): number {
    const entry = this.#latest[step % RECENT_STEPS];
    return entry?.step === step ? now() - entry.time : Infinity;
  }

  clear(): void {
    this.#latest = [];
  }
}
