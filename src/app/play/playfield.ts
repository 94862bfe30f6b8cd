import type { GameState } from "../../engine/game_state.ts";
import type { LogLine } from "../../engine/log.ts";
import { maySeeMarks } from "../../games/bot_marks.ts";
import type { Game } from "../../games/game.ts";
import type { FrameInput, ScreenFrame, SeatLabel } from "../../games/screen.ts";
import type { Preferences } from "../../games/ui.ts";
import { type Canvas, fits, type Size } from "../../tui/canvas.ts";
import { redacted } from "../../tui/look.ts";
import { shorten } from "../../tui/text.ts";
import { aboveFooter, MIN_SIZE, sizeText, type Stage } from "../shell/stage.ts";
import { drawLogPanel, LOG_PANEL_WIDTH } from "./log_panel.ts";

/** The input for a picture of `state` in which nothing moves, as the first seat sees it. */
export function stillInput(state: GameState, seats: readonly SeatLabel[]): FrameInput {
  return { state, seats, seat: 0, queued: () => [], ageOf: () => Infinity };
}

/** One game's screen on one terminal. */
export class Playfield {
  log: readonly LogLine[] = [];
  /** A lasting line, which is shown while there is no notice. */
  status = "";
  /** Whether nothing of the game is drawn, as between the turns of two people in one window. */
  hidden = false;
  /** The rows that a pop-up must have. If `popupArea` has fewer, the whole screen is used. */
  popupHeight = 0;
  hidesMarks = false;
  /** The screen as things stand now. */
  readonly frame: () => ScreenFrame;
  readonly preferences: Preferences;
  readonly #stage: Stage;
  readonly #frameInput: () => FrameInput;
  /** Whether Tab has reversed the default: to show the log only if it fits beside the game. */
  #isLogToggled = false;
  /** With a `step`, the notice is shown only during that step. */
  #notice: { text: string; step?: number } = { text: "" };

  constructor(stage: Stage, game: Game, preferences: Preferences, frameInput: () => FrameInput) {
    const screen = game.createScreen(preferences);
    this.frame = () =>
      screen({
        ...frameInput(),
        isHidden: this.hidden,
        ...(this.hidesMarks && { marks: undefined }),
      });
    this.preferences = preferences;
    this.#stage = stage;
    this.#frameInput = frameInput;
  }

  /** The line over the game's last row. It is shown until the next input. */
  get notice(): string {
    const { text, step } = this.#notice;
    const isOld = step !== undefined && step !== this.#frameInput().state.steps;
    return (isOld ? "" : text) || this.status;
  }

  set notice(text: string) {
    this.#notice = { text };
  }

  /** A notice that also goes at the next step, after which it may be untrue. */
  noteForStep(text: string): void {
    this.#notice = { text, step: this.#frameInput().state.steps };
  }

  /** The window that the game needs, footer included. */
  get needs(): Size {
    const { width, height } = this.frame().needs(this.#stage.look);
    return {
      width: Math.max(width, MIN_SIZE.width),
      height: Math.max(height + 1, MIN_SIZE.height),
    };
  }

  get fits(): boolean {
    return fits(this.needs, this.#stage.size);
  }

  /** The message to show when the game does not fit the window. */
  get sizeAdvice(): string[] {
    return [
      `This board needs a window of ${sizeText(this.needs)}.`,
      `This one is ${sizeText(this.#stage.size)}.`,
      "Enlarge it, or choose a smaller board.",
    ];
  }

  toggleLog(): void {
    this.#isLogToggled = !this.#isLogToggled;
  }

  /** Whether a bot has marked anything in this game. Until then, M is not the arcade's key. */
  get hasMarks(): boolean {
    const { marks = [], seats } = this.#frameInput();
    return marks.length > 0 && maySeeMarks(seats);
  }

  /** Handles the keys for the log and the marks, and says whether `key` was one of them. */
  takesKey(key: string): boolean {
    if (key === "tab" && this.log.length > 0) this.toggleLog();
    else if (key === "m" && this.hasMarks) this.hidesMarks = !this.hidesMarks;
    else return false;
    return true;
  }

  readonly draw = (canvas: Canvas): void => {
    if (!this.hidden) this.#render(aboveFooter(canvas), this.frame());
  };

  /** As `draw`, and returns the place for a pop-up. */
  readonly drawUnderPopup = (canvas: Canvas): Canvas => {
    const [frame, all] = [this.frame(), aboveFooter(canvas)];
    const area = this.hidden ? null : this.#render(all, frame);
    if (area === null) return all;
    const offered = frame.popupArea(area) ?? all;
    const place = offered.height < this.popupHeight ? all : offered;
    // The pop-up is kept above the last row if a notice is shown there.
    return this.notice === "" ? place : place.raisedInto(all.part(0, 0, all.width, all.height - 1));
  };

  /** Draws the game with its log and notice. Returns the game's part, or null if it has no room. */
  #render(canvas: Canvas, frame: ScreenFrame): Canvas | null {
    const [{ width, height, theme }, { log, notice }] = [canvas, this];
    const needs = frame.needs(canvas.look);
    if (!fits(needs, canvas)) return null;
    const spare = width - needs.width - 2;
    const isBeside = spare >= LOG_PANEL_WIDTH;
    const showsLog = log.length > 0 && isBeside !== this.#isLogToggled;
    const logWidth = Math.min(isBeside ? spare : Infinity, Math.max(36, Math.floor(width / 3)));
    const area = canvas.part(0, 0, showsLog && isBeside ? width - logWidth : width, height);
    frame.draw(area);
    if (showsLog) {
      const names = frame.context.seats.map(({ name }) => name);
      drawLogPanel(canvas.part(width - logWidth, 0, logWidth, height), log, frame.step, names);
    }
    if (notice !== "") {
      const row = area.part(0, height - 1, area.width, 1);
      const text = shorten(redacted(canvas.look, notice), row.width);
      row.fill(" ", { bg: theme.background });
      row.centre(0, [text, { fg: theme.warning, bold: true }]);
    }
    return area;
  }
}
