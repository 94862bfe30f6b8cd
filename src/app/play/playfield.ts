import type { Game, Preferences, Screen, ScreenContext } from "../../games/game.ts";
import type { LogLine } from "../../engine/log_book.ts";
import type { Canvas, Size } from "../../tui/canvas.ts";
import { shorten } from "../../tui/text.ts";
import { drawLogPanel, LOG_PANEL_WIDTH } from "./log_panel.ts";
import { aboveFooter, fits, MIN_SIZE, sizeText, type Stage } from "../shell/stage.ts";

/** What is on show, fetched afresh for each frame. */
export interface FrameInput {
  view: unknown;
  table: ScreenContext;
  step: number;
}

/** A game's screen with what the arcade adds to it: the bots' log, and a line for refusals. */
export class Playfield {
  readonly screen: Screen;
  readonly showing: () => FrameInput;
  log: readonly LogLine[] = [];
  /** Shown until the next input. */
  notice = "";
  /** Between two people's turns, nothing of the game is drawn. */
  hidden = false;
  readonly #stage: Stage;
  #logToggled = false;

  constructor(stage: Stage, game: Game, preferences: Preferences, showing: () => FrameInput) {
    this.#stage = stage;
    this.screen = game.createScreen(preferences);
    this.showing = showing;
  }

  /** The window that the game needs, footer included. */
  get needs(): Size {
    const { width, height } = this.#ownNeeds(this.showing().view);
    return {
      width: Math.max(width, MIN_SIZE.width),
      height: Math.max(height + 1, MIN_SIZE.height),
    };
  }

  get fits(): boolean {
    return fits(this.needs, this.#stage.size);
  }

  /** What to say when it does not fit. */
  get sizeAdvice(): string[] {
    return [
      `This board needs a window of ${sizeText(this.needs)}.`,
      `This one is ${sizeText(this.#stage.size)}.`,
      "Enlarge it, or choose a smaller board.",
    ];
  }

  /** The log shows by itself where there is room beside the game, and over it only on request. */
  toggleLog(): void {
    this.#logToggled = !this.#logToggled;
  }

  readonly draw = (whole: Canvas): void => void this.#draw(whole);

  /** As `draw`, and returns the place for GAME OVER. The report of a fault needs all the room. */
  readonly drawEnding = (whole: Canvas): Canvas => {
    const area = this.#draw(whole);
    const { view, table } = this.showing();
    const anywhere = area === null || table.outcome?.end === "fault";
    return anywhere ? whole : this.screen.popupArea?.(area, view) ?? whole;
  };

  /** Returns the game's own part of the canvas, if it was drawn. */
  #draw(whole: Canvas): Canvas | null {
    const canvas = aboveFooter(whole);
    const { view, table, step } = this.showing();
    const needs = this.#ownNeeds(view);
    if (this.hidden || !fits(needs, canvas)) return null;
    const spare = canvas.width - needs.width - 2;
    const beside = spare >= LOG_PANEL_WIDTH;
    const showLog = this.log.length > 0 && beside !== this.#logToggled;
    const logWidth = Math.min(
      beside ? spare : Infinity,
      Math.max(36, Math.floor(canvas.width / 3)),
    );
    const area = canvas.part(
      0,
      0,
      canvas.width - (showLog && beside ? logWidth : 0),
      canvas.height,
    );
    this.screen.draw(area, view, table);
    if (showLog) {
      const panel = canvas.part(canvas.width - logWidth, 0, logWidth, canvas.height);
      drawLogPanel(panel, this.log, step, table.seats.map(({ name }) => name));
    }
    if (this.notice !== "") {
      const row = area.part(0, area.height - 1, area.width, 1);
      row.fill(" ", { bg: canvas.theme.background });
      row.centre(0, [shorten(this.notice, row.width), { fg: canvas.theme.warning, bold: true }]);
    }
    return area;
  }

  #ownNeeds(view: unknown): Size {
    return this.screen.needs?.(view, this.#stage.look) ??
      { ...MIN_SIZE, height: MIN_SIZE.height - 1 };
  }
}
