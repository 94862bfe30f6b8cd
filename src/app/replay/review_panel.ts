import type { Recording } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import type { Canvas } from "../../tui/canvas.ts";
import { drawFooter } from "../../tui/footer.ts";
import { clicked, type Input } from "../../tui/input.ts";
import { redacted } from "../../tui/look.ts";
import { shorten, wrap } from "../../tui/text.ts";
import type { Arcade } from "../shell/arcade.ts";
import type { Backdrop } from "../shell/dialogs.ts";
import type { Hints } from "../shell/stage.ts";
import type { LiveReview } from "./live_review.ts";
import type { ReplayControls } from "./replay_controls.ts";
import { ReviewControls } from "./review_controls.ts";
import { drawGraph } from "./timeline.ts";
import { tryAgain } from "./try_again.ts";

/** The rows that the panel takes above the footer, each with the lowest window that it is used in. */
const SIZES = [{ rows: 5, windowHeight: 32 }, { rows: 2, windowHeight: 26 }];
/** The width of the footer's keys, where the graph has to share that row. */
const KEYS_WIDTH = 56;
const TITLE_WIDTH = 11;

/** The review in the terminal's viewer: the graph, the caption, and their keys. */
export class ReviewPanel {
  readonly controls: ReviewControls;
  readonly #arcade: Arcade;
  readonly #recording: Recording<Game>;
  readonly #live: LiveReview;
  /** Until the player does anything, the viewer moves to each worse moment that is found. */
  #followsWorst = true;

  constructor(
    arcade: Arcade,
    recording: Recording<Game>,
    replay: ReplayControls,
    live: LiveReview,
  ) {
    this.#arcade = arcade;
    this.#recording = recording;
    this.#live = live;
    this.controls = new ReviewControls(replay, () => live.of(replay.seat));
  }

  get caption(): string {
    const { caption, moment } = this.controls;
    return moment === undefined ? this.#live.problem ?? caption : caption;
  }

  get hints(): Hints {
    const { moments, moment } = this.controls;
    const hasOther = moments.some((other) => other !== moment);
    return [hasOther && ["N", "next"], this.#mayTryAgain && ["T", "try again"]];
  }

  followWorst(): void {
    const { moments: [worst], moment } = this.controls;
    if (this.#followsWorst && worst !== moment) this.controls.show(0);
  }

  /** Handles the review's own keys and clicks, and says whether `input` was one. */
  async takes(input: Input, key: string, backdrop: Backdrop): Promise<boolean> {
    const { controls } = this;
    const [rank] = clicked(input, "moment") ?? [];
    this.#followsWorst = key === "v";
    if (rank !== undefined) controls.show(rank);
    else if (key === "n") controls.showNext();
    else if (key === "t" && this.#mayTryAgain) {
      controls.replay.playing = false;
      await tryAgain(this.#arcade, this.#recording, controls.moment!, backdrop);
    } else return false;
    return true;
  }

  /** The rows that it takes. With none, the graph is in the footer and the caller shows the caption. */
  rowsIn(height: number, spareRows: number): number {
    return SIZES.find((size) => height >= size.windowHeight && spareRows >= size.rows)?.rows ?? 0;
  }

  /** `canvas` is the panel's rows and the footer. */
  draw(canvas: Canvas, hints: Hints): void {
    const { width, height, theme, look } = canvas;
    const [{ playback }, review] = [this.controls.replay, this.controls.review()];
    const keys = hints.filter((hint) => !!hint);
    if (height === 1) {
      canvas.fill(" ", { bg: theme.panel });
      drawGraph(canvas.part(1, 0, width - KEYS_WIDTH - 2, 1), playback, review);
      return drawFooter(canvas.part(width - KEYS_WIDTH, 0, KEYS_WIDTH, 1), keys);
    }
    const caption = shorten(redacted(look, this.caption), width);
    canvas.centre(0, [caption, { fg: theme.warning, bold: true }]);
    const title = height > 3 ? wrap(review.measure, TITLE_WIDTH) : [];
    title.forEach((line, y) => canvas.text(2, 1 + y, line, { fg: theme.muted }));
    const left = height > 3 ? TITLE_WIDTH + 3 : 2;
    drawGraph(canvas.part(left, 1, width - left - 2, height - 2), playback, review);
    drawFooter(canvas, keys);
  }

  /** Only a person's mistake can be tried again. Another program's log has no person's seat. */
  get #mayTryAgain(): boolean {
    const { moment } = this.controls;
    return moment !== undefined && this.#recording.seats[moment.seat].kind === "person";
  }
}
