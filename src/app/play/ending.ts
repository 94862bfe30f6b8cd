/** The words and the picture at the end of a game, for the people at one terminal. */

import { describeConcession } from "../../engine/result.ts";
import type { ScreenContext } from "../../games/screen.ts";
import { now } from "../../platform/clock.ts";
import type { Canvas, Span } from "../../tui/canvas.ts";
import { drawConfetti } from "../../tui/effects.ts";
import type { Theme } from "../../tui/look.ts";
import { choose, notice, type Question } from "../shell/dialogs.ts";
import { aboveFooter, isInput, type Stage } from "../shell/stage.ts";
import type { Playfield } from "./playfield.ts";
import type { Round } from "./round.ts";
import { standingLines } from "./scoreboard.ts";

/** The last position is shown this long without the pop-up, so the player sees what happened. */
const BARE_MS = 700;
/** Keys are ignored for `shortestMs` and until `quietMs` pass without one, up to `longestMs`. */
const GUARD = { shortestMs: 800, quietMs: 400, longestMs: 4000 };
/** The rows of the pop-up that its lines cannot use: the border, a gap and the longest menu. */
const FRAME_ROWS = 8;

/** A choice that does something, such as REPLAY, and then comes back to the question. */
export type Aside = () => Promise<void> | void;

export class Ending {
  readonly title: string;
  /** Who won, why, and how the series stands. Others may add to it. */
  readonly lines: Span[];
  /** Gives a line for the foot of the picture, which may change while it is up. */
  status: (() => string) | null = null;
  readonly #stage: Stage;
  readonly #field: Playfield;
  readonly #celebrates: boolean;
  readonly #began = now();

  constructor(stage: Stage, field: Playfield, round: Round) {
    const { series, live } = round;
    const frame = field.frame();
    const { context, context: { seats, scores, best, outcome } } = frame;
    const triumph = frame.triumph();
    const isRecord = best !== null && scores[0] > best;
    const { theme } = stage.look;
    const record: Span[] = isRecord ? [["NEW RECORD", { fg: theme.warning, bold: true }]] : [];
    const standing = series.describe(seats);
    // After short rounds it is the wins that count, and not how the last round went.
    const details: Span[] = series.goal !== null ? ["", ...standingLines(round, field)] : [
      ...frame.summary().filter((line) => line !== ""),
      ...(standing === null ? [] : [[standing, { fg: theme.info }] as const]),
    ];
    this.title = triumph ?? "GAME OVER";
    this.lines = [
      ...(seats.length > 1 ? verdict(context, theme) : record),
      ...(live.match.result?.concessions ?? []).slice(-1)
        .map((concession) => describeConcession(concession, seats)),
      ...details,
    ];
    // Each place needs its own row, and a low pop-up would run them together. The rows of the
    // standings are also too wide for a side panel.
    if (series.goal !== null) field.popupHeight = Infinity;
    else if (seats.length > 2) field.popupHeight = this.lines.length + FRAME_ROWS;
    this.#stage = stage;
    this.#field = field;
    this.#celebrates = isRecord || triumph !== null ||
      (seats[outcome!.winner ?? -1]?.here ?? false);
    field.notice = field.status = "";
  }

  /** Draws the last position, and returns the place for the pop-up. */
  readonly draw = (canvas: Canvas): Canvas => {
    if (this.status !== null) this.#field.notice = this.status();
    const area = this.#field.drawUnderPopup(canvas);
    if (this.#celebrates) drawConfetti(aboveFooter(canvas), now() - this.#began);
    return area;
  };

  /** Shows the pop-up without its menu until the keys of the game's last moments have stopped. */
  async waitForKeysToStop(): Promise<void> {
    const [stage, began] = [this.#stage, now()];
    const popup = notice(this.draw, this.title, this.lines);
    for (let end = began + GUARD.shortestMs; now() < end || stage.hasInput;) {
      const isBare = now() < began + BARE_MS;
      const event = await stage.next(
        (canvas) => isBare ? (this.draw(canvas), []) : popup(canvas),
        isBare ? began + BARE_MS : end,
      );
      if (isInput(event)) {
        end = Math.min(began + GUARD.longestMs, Math.max(end, now() + GUARD.quietMs));
      }
    }
  }

  /** Asks what next, and again after each `Aside` that is chosen. */
  async ask<T extends string>(
    { items, escape }: Pick<Question<T | Aside>, "items" | "escape">,
    keys: readonly (readonly [key: string, label: string, answer: T | Aside])[] = [],
  ): Promise<T> {
    const { title, lines } = this;
    const shortcuts = [...keys, ["h", "hide", () => this.#hidePopup()] as const]
      .map(([key, label, answer]) => ({ key, label, answer: () => answer }));
    while (true) {
      const answer = await choose(this.#stage, this.draw, {
        title,
        lines,
        items,
        shortcuts,
        escape,
      });
      if (typeof answer === "string") return answer;
      await answer();
    }
  }

  async #hidePopup(): Promise<void> {
    await this.#stage.input((canvas) => {
      this.draw(canvas);
      canvas.hotspot("back");
      return [["Any key", "back to the result"]];
    });
  }
}

/** Who won. It says YOU if exactly one player is at this terminal, and otherwise uses names. */
function verdict({ seats, outcome }: ScreenContext, theme: Theme): Span[] {
  const { winner, ranks } = outcome!;
  const here = [...seats.keys()].filter((seat) => seats[seat].here);
  const namesOf = (wanted: (seat: number) => boolean): string => {
    const names = seats.filter((_, seat) => wanted(seat)).map(({ name }) => name);
    return names.length === 1 ? names[0] : `${names.length} rivals`;
  };
  const headline = (text: string, fg: number): Span => [text, { fg, bold: true }];
  if (here.length !== 1) {
    if (winner === null) return [headline("A DRAW", theme.info)];
    const { name, kind } = seats[winner];
    const text = kind === "person"
      ? `${name} WINS`
      : `${name} beats ${namesOf((seat) => seat !== winner)}`;
    return [headline(text, theme.accent)];
  }
  const [you] = here;
  const leaders = namesOf((seat) => seat !== you && ranks[seat] === 0);
  if (ranks[you] > 0) return [headline("YOU LOSE", theme.danger), `Beaten by ${leaders}`];
  if (winner === null) return [headline("A DRAW", theme.info), `You tie with ${leaders}`];
  return [headline("YOU WIN", theme.accent), `You beat ${namesOf((seat) => seat !== you)}`];
}
