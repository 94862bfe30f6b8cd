import { Pace, TURN_MS } from "../../app/play/pace.ts";
import { ReplayClock } from "../../app/replay/replay_clock.ts";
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

/** Where a replay stands, and whose view of it is shown. It does not touch the DOM. */
export class Viewer {
  readonly playback: Playback;
  readonly pace = new Pace();
  seat = 0;
  showsMarks = true;
  onChange = (): void => {};
  readonly #data: ReplayData;
  readonly #marks: readonly MoveMarks[];
  readonly #screen: (input: FrameInput) => ScreenFrame;
  readonly #clock: ReplayClock;
  #cancelTimer = (): void => {};

  constructor(game: Game, data: ReplayData) {
    const { settings, tracks } = data;
    this.#data = data;
    this.#marks = unpackMarks(data.marks);
    this.playback = new Playback({ ...data, game, tracks: tracks.map(Track.unpack) });
    const turnMs = (): number => this.frame().waits() ? READING_MS : TURN_MS;
    this.#clock = new ReplayClock(this.playback, this.pace, turnMs);
    this.#screen = game.createScreen({ ...game.ui.appearance, settings, remember: () => {} });
  }

  get playing(): boolean {
    return this.#clock.playing;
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
      // The aids for debugging, such as rulers, would only clutter a moving picture.
      isReplay: !this.playing,
      queued: () => [],
      ageOf: this.#clock.ageOf,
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
    this.#clock.togglePlay();
    this.#restart();
  }

  seek(position: number): void {
    this.#clock.seek(position);
    this.#restart();
  }

  pauseAt(step: number): void {
    this.#clock.pauseAt(step);
    this.#restart();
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
    const due = this.#clock.playDueSteps();
    if (due !== null) this.#cancelTimer = after(due - now(), () => this.#playDueSteps());
    this.onChange();
  }
}
