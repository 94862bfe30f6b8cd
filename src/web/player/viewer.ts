import { Pace, type Stepper, TURN_MS } from "../../app/play/pace.ts";
import { StepTimes } from "../../app/play/step_times.ts";
import type { MoveMarks } from "../../engine/mark_book.ts";
import { Playback } from "../../engine/playback.ts";
import { Track } from "../../engine/track.ts";
import { unpackMarks } from "../../formats/replay_marks.ts";
import { maySeeMarks } from "../../games/bot_marks.ts";
import type { Game } from "../../games/game.ts";
import type { FrameInput, ScreenFrame } from "../../games/screen.ts";
import { after, now } from "../../platform/clock.ts";
import type { ReplayData } from "../replay_data.ts";

/** How long something that must be read stays up, such as a level's summary. */
const READING_MS = 3000;
const SAMPLES = 8;

/** Where a replay stands, and whose view of it is shown. It knows nothing of the page. */
export class Viewer {
  readonly playback: Playback;
  readonly pace = new Pace();
  playing = false;
  seat = 0;
  showsMarks = true;
  onChange = (): void => {};
  readonly #data: ReplayData;
  readonly #marks: readonly MoveMarks[];
  readonly #screen: (input: FrameInput) => ScreenFrame;
  readonly #stepTimes = new StepTimes();
  #cancelTimer = (): void => {};

  constructor(game: Game, data: ReplayData) {
    const { settings, tracks } = data;
    this.#data = data;
    this.#marks = unpackMarks(data.marks);
    this.playback = new Playback({ ...data, game, tracks: tracks.map(Track.unpack) });
    this.#screen = game.createScreen({ ...game.ui.appearance, settings, remember: () => {} });
  }

  get step(): number {
    return this.playback.state.steps;
  }

  get hasMarks(): boolean {
    return this.#marks.length > 0 && maySeeMarks(this.#data.seats);
  }

  frame(state = this.playback.state, seat = this.seat): ScreenFrame {
    return this.#screen({
      state,
      seats: this.#data.seats,
      seat,
      marks: this.showsMarks ? this.#marks : undefined,
      // The figures for finding things out, such as rulers, would only clutter a moving picture.
      isReplay: !this.playing,
      queued: () => [],
      ageOf: (step) => this.#stepTimes.ageOf(step),
    });
  }

  /** Frames from the start to the end, which show how much room the game's picture takes. */
  sampleFrames(): ScreenFrame[] {
    const { playback, playback: { position, length } } = this;
    const frames = Array.from({ length: SAMPLES }, (_, sample) => {
      playback.seek(Math.round(length * sample / (SAMPLES - 1)));
      return this.frame(playback.state.clone(), sample % playback.state.seatCount);
    });
    playback.seek(position);
    return frames;
  }

  togglePlay(): void {
    if (this.playback.atEnd) this.seek(0);
    this.playing = !this.playing;
    this.#restart();
  }

  /** What is skipped to shows at rest, so a step looks the same from either direction. */
  seek(position: number): void {
    this.playback.seek(Math.round(position));
    this.#stepTimes.clear();
    this.#restart();
  }

  pauseAt(step: number): void {
    this.playing = false;
    this.seek(step - this.playback.firstStep);
  }

  changeSpeed(sign: "+" | "-"): void {
    this.pace.adjust(sign);
    this.#restart();
  }

  showSeat(seat: number): void {
    this.seat = seat % this.#data.seats.length;
    this.onChange();
  }

  toggleMarks(): void {
    this.showsMarks = !this.showsMarks;
    this.onChange();
  }

  #restart(): void {
    this.pace.restart(now());
    this.#playDueSteps();
  }

  #playDueSteps(): void {
    this.#cancelTimer();
    const due = this.pace.playDueSteps(this.#stepper);
    if (due !== null) this.#cancelTimer = after(due - now(), () => this.#playDueSteps());
    this.onChange();
  }

  readonly #stepper: Stepper = {
    intervalMs: () => {
      this.playing &&= !this.playback.atEnd;
      if (!this.playing) return null;
      return this.playback.state.tickMs ?? (this.frame().waits() ? READING_MS : TURN_MS);
    },
    step: () => {
      this.playback.seek(this.playback.position + 1);
      this.#stepTimes.note(this.step);
      return true;
    },
  };
}
