import type { Seat } from "../../engine/outcome.ts";
import { Playback } from "../../engine/playback.ts";
import { describeConcession } from "../../engine/result.ts";
import type { Recording } from "../../engine/start_match.ts";
import { replayedSeats } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import type { JudgeFinder } from "../../review/reviewer.ts";
import { seatToReview } from "../../review/seats.ts";
import type { Canvas, Span } from "../../tui/canvas.ts";
import { clicked, type Input, keyOf, typedInLatin } from "../../tui/input.ts";
import { textPage } from "../../tui/page.ts";
import { drawPopup } from "../../tui/popup.ts";
import { Pace } from "../play/pace.ts";
import { Playfield } from "../play/playfield.ts";
import type { Arcade } from "../shell/arcade.ts";
import { showPage } from "../shell/dialogs.ts";
import { aboveFooter, type Hints, isInput, type Scene } from "../shell/stage.ts";
import { type AskCommand, askCommandFor, detailLines, drawDetails, seatRows } from "./details.ts";
import { LiveReview } from "./live_review.ts";
import { ReplayControls } from "./replay_controls.ts";
import { ReviewPanel } from "./review_panel.ts";
import { drawTimeline } from "./timeline.ts";

const KEYS = [
  "# Replay keys",
  "Space, Enter   play or pause",
  "Left, Right    one step back or on",
  "Down, Up       ten steps back or on",
  "PgDn, PgUp     a hundred steps back or on",
  "0 to 9         seek to that tenth of the game",
  "Home, End      the start, the end",
  "+ -            faster, slower",
  "V              the next seat's view",
  "R              review this seat's play, or hide the review",
  "N              the review's next moment",
  "T              try again from just before the moment on show",
  "I              each seat's figures, and this step's bot ask command",
  "C              copy that command",
  "M              show or hide the bots' marks",
  "Tab            show or hide the bots' log",
  "?              this page",
  "Esc            leave the replay",
];

/**
 * Plays a recording back until Esc. With a `step` it opens there, paused. `path` is its file, where
 * whoever watches can run a command on that.
 */
export async function watchReplay(
  arcade: Arcade,
  recording: Recording<Game>,
  step?: number,
  path?: string,
): Promise<void> {
  using viewer = new ReplayViewer(arcade, recording, { path });
  await viewer.watch(step);
}

interface ViewerOptions {
  /** The replay's file, where whoever watches can run a command on it. */
  path?: string;
  /** Whose play is reviewed. Default: who lost. */
  seat?: Seat;
  /** Default: the game's own judge. */
  findJudge?: JudgeFinder;
}

/** Opens the viewer with the review, and shows the worst moment as soon as one is found. */
export async function reviewReplay(
  arcade: Arcade,
  recording: Recording<Game>,
  options: ViewerOptions = {},
): Promise<void> {
  using viewer = new ReplayViewer(arcade, recording, options);
  viewer.openReview(options.seat ?? seatToReview(recording));
  await viewer.watch(recording.result.steps);
}

class ReplayViewer implements Disposable {
  readonly #arcade: Arcade;
  readonly #recording: Recording<Game>;
  readonly #path: string | undefined;
  readonly #field: Playfield;
  readonly #controls: ReplayControls;
  /** Null in a game that has no judge. */
  readonly #review: LiveReview | null;
  /** Null while the review is hidden. */
  #panel: ReviewPanel | null = null;
  #showsDetails = false;
  /** The command that was copied last. */
  #copied: string | null = null;

  constructor(arcade: Arcade, recording: Recording<Game>, { path, findJudge }: ViewerOptions) {
    const { game, marks, log } = recording;
    this.#arcade = arcade;
    this.#recording = recording;
    this.#path = path;
    const hasJudge = findJudge !== undefined || game.review.judge !== null;
    this.#review = hasJudge ? new LiveReview(arcade, recording, findJudge) : null;
    this.#controls = new ReplayControls(new Playback(recording), new Pace(arcade.topSpeed));
    const seats = replayedSeats(recording);
    this.#field = new Playfield(arcade.stage, game, arcade.preferences(game), () => ({
      ...this.#controls.frameInput,
      seats,
      marks,
      advice: this.#panel?.controls.advice,
      isReplay: true,
    }));
    this.#field.log = log;
  }

  openReview(seat: Seat): void {
    if (this.#review === null) return;
    this.#controls.showSeat(seat);
    this.#panel = new ReviewPanel(this.#arcade, this.#recording, this.#controls, this.#review);
  }

  [Symbol.dispose](): void {
    this.#review?.[Symbol.dispose]();
  }

  async watch(step?: number): Promise<void> {
    if (step === undefined) this.#controls.togglePlay();
    else this.#controls.pauseAt(step);
    while (true) {
      this.#controls.playing &&= this.#field.fits;
      this.#panel?.followWorst();
      const event = await this.#arcade.stage.next(this.#scene, this.#controls.playDueSteps());
      if (event.type === "interrupted") this.#controls.playing = false;
      if (!isInput(event)) continue;
      if (keyOf(event) === "escape") return;
      await this.#handle(event);
    }
  }

  async #handle(input: Input): Promise<void> {
    const [controls, { ui }] = [this.#controls, this.#recording.game];
    // On some keyboards + and - share a key with a digit, so what is typed comes before its place.
    const key = typedInLatin(input).toLowerCase() || keyOf(input);
    const [sought] = clicked(input, "seek") ?? [];
    if (await this.#panel?.takes(input, key, this.#field.draw)) return;
    if (sought !== undefined) controls.seek(sought);
    else if (key === "r" && this.#panel === null) this.openReview(controls.seat);
    else if (key === "r") this.#panel = null;
    else if (key === "enter") controls.togglePlay();
    else if (key === "i") this.#showsDetails = !this.#showsDetails;
    else if (key === "c") this.#copyCommand();
    else if (key === "?") {
      const page = textPage(`${ui.title}: REPLAY`, [...KEYS, "", ...ui.help]);
      await showPage(this.#arcade.stage, page);
      controls.restartClock();
    } else if (!this.#field.takesKey(key)) controls.takesKey(key);
  }

  #askCommand(): AskCommand {
    const { playback, seat } = this.#controls;
    return askCommandFor(this.#recording, playback, seat, this.#path);
  }

  /** Copying also pauses and opens the details, so that the user can read what was copied. */
  #copyCommand(): void {
    this.#controls.playing = false;
    this.#showsDetails = true;
    this.#copied = this.#askCommand().command;
    if (this.#copied !== null) this.#arcade.stage.copy(this.#copied);
  }

  readonly #scene: Scene = (canvas) => {
    const [field, panel, { playback }] = [this.#field, this.#panel, this.#controls];
    const { width, height } = canvas;
    const details = this.#showsDetails ? this.#detailLines(canvas) : [];
    const spareRows = height - field.needs.height;
    const lowRows = panel?.rowsIn(height, spareRows) ?? Number(spareRows > 0);
    const ending = playback.atEnd ? endingNote(this.#recording) : "";
    field.notice = ending || (panel !== null && lowRows === 0 ? panel.caption : "");
    // The details lie over the game where they do not fit under it.
    const ownRows = lowRows + (spareRows - lowRows >= details.length ? details.length : 0);
    field.draw(canvas.part(0, 0, width, height - ownRows));
    drawDetails(canvas.part(0, 0, width, height - 1 - lowRows), details);
    if (panel === null && lowRows > 0) {
      drawTimeline(canvas.part(2, height - 2, width - 4, 1), playback);
    }
    panel?.draw(canvas.part(0, height - 1 - lowRows, width, lowRows + 1), this.#hints());
    if (!field.fits) drawPopup(aboveFooter(canvas), { title: "REPLAY", lines: field.sizeAdvice });
    return panel === null ? this.#hints() : null;
  };

  #detailLines(canvas: Canvas): Span[][] {
    const ask = this.#askCommand();
    const rows = seatRows(this.#recording, this.#controls.playback, this.#field.frame());
    return detailLines(canvas, rows, ask, ask.command === this.#copied);
  }

  /** The least useful hints come first, since a narrow window drops those. */
  #hints(): Hints {
    const { seats, log, result } = this.#recording;
    const { pace, playing, playback, step } = this.#controls;
    return [
      ["↑↓", "ten"],
      ["0-9", "seek"],
      log.length > 0 && ["Tab", "log"],
      seats.length > 1 && ["V", "seat"],
      ["+ -", pace.label],
      this.#field.hasMarks && ["M", "marks"],
      ["I", this.#path === undefined ? "details" : "bot ask"],
      this.#review !== null && this.#panel === null && ["R", "review"],
      ["←→", "step"],
      ["Space", playing ? "pause" : playback.atEnd ? "again" : "play"],
      ...this.#panel?.hints ?? [],
      [`${step}`, `of ${result.steps}`],
      ["?", "keys"],
      ["Esc", "back"],
    ];
  }
}

/** Who conceded and what fault there was, which the last position cannot show. */
function endingNote(recording: Recording<Game>): string {
  const { fault, concessions = [] } = recording.result;
  return [
    ...concessions.map((concession) => describeConcession(concession, replayedSeats(recording))),
    ...(fault === undefined ? [] : [`${fault.kind}: ${fault.message}`]),
  ].join(" ");
}
