import type { Playback } from "../../engine/playback.ts";
import type { FrameInput } from "../../games/screen.ts";
import { now } from "../../platform/clock.ts";
import { type Pace, type Stepper, TURN_MS } from "../play/pace.ts";
import { StepTimes } from "../play/step_times.ts";

/** How many steps each key jumps. */
const JUMPS: Record<string, number> = {
  left: -1,
  right: 1,
  down: -10,
  up: 10,
  pagedown: -100,
  pageup: 100,
  home: -Infinity,
  end: Infinity,
};

/** Plays, pauses and seeks in a replay, for the viewer in a terminal and the one on a page. */
export class ReplayControls {
  playing = false;
  /** The seat whose view is shown. */
  seat = 0;
  readonly #stepTimes = new StepTimes();

  constructor(readonly playback: Playback, readonly pace: Pace) {}

  get step(): number {
    return this.playback.state.steps;
  }

  /** The part of a screen's input that follows from the controls. */
  get frameInput(): Pick<FrameInput, "state" | "seat" | "queued" | "ageOf"> {
    return {
      state: this.playback.state,
      seat: this.seat,
      queued: () => [],
      ageOf: (step) => this.#stepTimes.ageOf(step),
    };
  }

  /** Handles the keys that both viewers have, and says whether `key` was one of them. */
  takesKey(key: string): boolean {
    if (/^\d$/.test(key)) this.seek(this.playback.length * Number(key) / 10);
    else if (Object.hasOwn(JUMPS, key)) this.pauseAt(this.step + JUMPS[key]);
    else if (key === " ") this.togglePlay();
    else if (key === "v") this.showSeat(this.seat + 1);
    else if (this.pace.adjust(key)) this.restartClock();
    else return false;
    return true;
  }

  /** Plays or pauses. At the end of the replay it starts again. */
  togglePlay(): void {
    if (this.playback.atEnd) this.seek(0);
    this.playing = !this.playing;
    this.restartClock();
  }

  /** Jumps to `position` with no animation, so that a step looks the same from either direction. */
  seek(position: number): void {
    this.playback.seek(Math.round(position));
    this.#stepTimes.clear();
    this.restartClock();
  }

  pauseAt(step: number): void {
    this.playing = false;
    this.seek(step - this.playback.firstStep);
  }

  showSeat(seat: number): void {
    this.seat = seat % this.playback.state.seatCount;
    this.restartClock();
  }

  /** Gives the step on show its full time again. Every control ends with this. */
  restartClock(): void {
    this.pace.restart(now());
  }

  /** Plays the steps that are due. Returns when the next is due, or null while paused. */
  playDueSteps(): number | null {
    return this.pace.playDueSteps(this.#stepper);
  }

  /** How long the step on show stays, in a game of turns. */
  protected turnMs(): number {
    return TURN_MS;
  }

  readonly #stepper: Stepper = {
    intervalMs: () => {
      this.playing &&= !this.playback.atEnd;
      return this.playing ? this.playback.state.tickMs ?? this.turnMs() : null;
    },
    step: () => {
      this.playback.seek(this.playback.position + 1);
      this.#stepTimes.note(this.step);
      return true;
    },
  };
}
