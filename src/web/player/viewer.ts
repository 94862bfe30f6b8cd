import { Pace, TURN_MS } from "../../app/play/pace.ts";
import { ReplayControls } from "../../app/replay/replay_controls.ts";
import type { ReviewControls } from "../../app/replay/review_controls.ts";
import type { MoveMarks } from "../../engine/mark_book.ts";
import { Playback } from "../../engine/playback.ts";
import { faultsOf } from "../../engine/result.ts";
import { Track } from "../../engine/track.ts";
import { unpackMarks } from "../../formats/replay_marks.ts";
import { maySeeMarks } from "../../games/bot_marks.ts";
import type { Game } from "../../games/game.ts";
import type { FrameInput, Legend, ScreenFrame } from "../../games/screen.ts";
import { after, now } from "../../platform/clock.ts";
import type { ReplayData } from "../replay_data.ts";

/** How long a step stays up if it shows text to read, such as a level's summary. */
const READING_MS = 3000;
const SAMPLES = 8;

/** Plays a replay on a timer, and gives the frames to draw. It does not touch the DOM. */
export class Viewer extends ReplayControls {
  showsMarks = true;
  onChange = (): void => {};
  /** Null on a page without a review. */
  review: ReviewControls | null = null;
  readonly #data: ReplayData;
  readonly #marks: readonly MoveMarks[];
  readonly #screen: (input: FrameInput) => ScreenFrame;
  /** By seat, how it died. A screen tells that only for a few steps, so it is noted beforehand. */
  readonly #deaths: (string | undefined)[];
  #cancelTimer = (): void => {};

  constructor(game: Game, data: ReplayData) {
    const { settings, tracks } = data;
    super(new Playback({ ...data, game, tracks: tracks.map(Track.unpack) }), new Pace());
    this.#data = data;
    this.#marks = unpackMarks(data.marks);
    this.#screen = game.createScreen({ ...game.ui.appearance, settings, remember: () => {} });
    this.#deaths = this.#findDeaths();
  }

  get hasMarks(): boolean {
    return this.#marks.length > 0 && maySeeMarks(this.#data.seats);
  }

  frame(state = this.playback.state, seat = this.seat): ScreenFrame {
    return this.#screen({
      ...this.frameInput,
      state,
      seat,
      seats: this.#data.seats,
      marks: this.showsMarks ? this.#marks : undefined,
      advice: state === this.playback.state ? this.review?.advice : undefined,
      // Rulers and other aids are shown only while paused, since they clutter a moving picture.
      isReplay: !this.playing,
      isBoardOnly: true,
    });
  }

  /** The legend of `frame`, in which a cause of death stays for the rest of the game. */
  legendOf(frame: ScreenFrame): Legend {
    const legend = frame.legend();
    const seats = legend.seats.map((seat, index) =>
      seat.diedAt === undefined ? seat : { ...seat, note: this.#deaths[index] }
    );
    return { ...legend, seats };
  }

  /** Samples frames from the whole replay, which show how much room the game's picture needs. */
  sampleFrames(): ScreenFrame[] {
    const { playback, playback: { position, length } } = this;
    const frames = Array.from({ length: SAMPLES }, (_, sample) => {
      playback.seek(Math.round(length * sample / (SAMPLES - 1)));
      return this.frame(playback.state.clone(), sample % playback.state.seatCount);
    });
    playback.seek(position);
    return frames;
  }

  toggleMarks(): void {
    this.showsMarks = !this.showsMarks;
    this.onChange();
  }

  override restartClock(): void {
    super.restartClock();
    this.#playOnTimer();
  }

  protected override turnMs(): number {
    return this.frame().waits() ? READING_MS : TURN_MS;
  }

  #findDeaths(): (string | undefined)[] {
    const { playback, playback: { firstStep, length } } = this;
    const faulted = faultsOf(this.#data.result).map(({ seat }) => seat);
    playback.seek(length);
    const deaths = this.frame().legend().seats.map(({ diedAt }, seat) => {
      if (diedAt === undefined) return undefined;
      if (faulted.includes(seat)) return "broke down";
      playback.seek(diedAt - firstStep);
      return this.frame().legend().seats[seat].note;
    });
    playback.seek(0);
    return deaths;
  }

  #playOnTimer(): void {
    this.#cancelTimer();
    const due = this.playDueSteps();
    if (due !== null) this.#cancelTimer = after(due - now(), () => this.#playOnTimer());
    this.onChange();
  }
}
