import type { Playback } from "../../engine/playback.ts";
import { type Pace, type Stepper, TURN_MS } from "../play/pace.ts";
import { StepTimes } from "../play/step_times.ts";

/** Plays a replay at a pace, for the viewer in a terminal and the one on a page. */
export class ReplayClock {
  playing = false;
  readonly #stepTimes = new StepTimes();
  readonly #turnMs: () => number;

  /** `turnMs` is how long the step on show stays, in a game of turns. */
  constructor(readonly playback: Playback, readonly pace: Pace, turnMs = (): number => TURN_MS) {
    this.#turnMs = turnMs;
  }

  /** How long ago `step` was played; infinite if it was skipped to. */
  readonly ageOf = (step: number): number => this.#stepTimes.ageOf(step);

  /** Plays or pauses. At the end of the replay it starts again. */
  togglePlay(): void {
    if (this.playback.atEnd) this.seek(0);
    this.playing = !this.playing;
  }

  /** Jumps to `position` with no animation, so that a step looks the same from either direction. */
  seek(position: number): void {
    this.playback.seek(Math.round(position));
    this.#stepTimes.clear();
  }

  pauseAt(step: number): void {
    this.playing = false;
    this.seek(step - this.playback.firstStep);
  }

  /** Plays the steps that are due. Returns when the next is due, or null while paused. */
  playDueSteps(): number | null {
    return this.pace.playDueSteps(this.#stepper);
  }

  readonly #stepper: Stepper = {
    intervalMs: () => {
      this.playing &&= !this.playback.atEnd;
      return this.playing ? this.playback.state.tickMs ?? this.#turnMs() : null;
    },
    step: () => {
      this.playback.seek(this.playback.position + 1);
      this.#stepTimes.note(this.playback.state.steps);
      return true;
    },
  };
}
