import { reasonOf } from "../../core/refusal.ts";
import type { Game } from "../../games/game.ts";
import { now } from "../../platform/clock.ts";
import { Canvas, type Span } from "../../tui/canvas.ts";
import { type Hint, keyLabel } from "../../tui/footer.ts";
import { type Input, keyOf } from "../../tui/input.ts";
import { redacted } from "../../tui/look.ts";
import { type Label, Menu } from "../../tui/menu.ts";
import { type Page, textPage } from "../../tui/page.ts";
import { drawPopup, isLow, type Popup } from "../../tui/popup.ts";
import { aboveFooter, isInput, type Scene, type Stage } from "./stage.ts";

/** Draws what lies under a pop-up. It may return the part of the canvas that the pop-up is to take. */
export type Backdrop = (canvas: Canvas) => unknown;

export function popupOver(backdrop: Backdrop, canvas: Canvas, popup: Popup): Canvas {
  return drawPopup(areaOver(backdrop, canvas), popup);
}

function areaOver(backdrop: Backdrop, canvas: Canvas): Canvas {
  const area = backdrop(canvas);
  return area instanceof Canvas ? area : aboveFooter(canvas);
}

export interface Question<T> {
  title: string;
  lines?: readonly Span[];
  minWidth?: number;
  items: readonly (readonly [label: Label, value: T])[];
  selected?: number;
  /** What Esc is called, and its answer. */
  escape: readonly [label: string, value: T];
  /** Whether `input` stands for Esc too, where the menu has no use for it. */
  escapes?(input: Input): boolean;
  /** Further keys, each given the item that is selected. Undefined leaves the question open. */
  shortcuts?: readonly { key: string; label: string; answer(selected: T): T | undefined }[];
  /** Called at each wake. A value other than undefined answers the question for the player. */
  settled?(): T | undefined;
}

const SIDEWAYS: Record<string, string> = { left: "up", right: "down" };

/** Shows a pop-up menu, and returns the value that is chosen. `lines` are read for each frame. */
export async function choose<T>(
  stage: Stage,
  backdrop: Backdrop,
  question: Question<T>,
): Promise<T> {
  const { items, selected, escape, shortcuts = [] } = question;
  const menu = new Menu(items.map(([label]) => label), selected);
  const hints: Hint[] = [
    ["Enter", "select"],
    ...shortcuts.map(({ key, label }): Hint => [keyLabel(key), label]),
    ["Esc", escape[0]],
  ];
  while (true) {
    const answer = question.settled?.();
    if (answer !== undefined) return answer;
    const input = await stage.next((canvas) => {
      const area = areaOver(backdrop, canvas);
      drawPopup(area, { ...question, menu });
      return items.length > 1 ? [[isLow(area) ? "←→" : "↑↓", "choose"], ...hints] : hints;
    });
    if (!isInput(input)) continue;
    if (keyOf(input) === "escape") return escape[1];
    const shortcut = shortcuts.find(({ key }) => key === keyOf(input));
    if (shortcut !== undefined) {
      const answer = shortcut.answer(items[menu.selected][1]);
      if (answer !== undefined) return answer;
      continue;
    }
    // Left and right move the selection too, since a low pop-up draws its menu in a row.
    const key = SIDEWAYS[keyOf(input)];
    const chosen = menu.handle(key === undefined ? input : { type: "key", key });
    if (chosen !== null) return items[chosen][1];
    if (question.escapes?.(input)) return escape[1];
  }
}

/** A pop-up that says something and waits to be dismissed. */
export async function tell(
  stage: Stage,
  backdrop: Backdrop,
  title: string,
  ...lines: string[]
): Promise<void> {
  await choose(stage, backdrop, { title, lines, items: [["OK", null]], escape: ["back", null] });
}

/** Tells the player what has gone wrong since they were last told. */
export async function showWarnings(
  { stage, warnings }: { stage: Stage; warnings: string[] },
  backdrop: Backdrop,
): Promise<void> {
  if (warnings.length > 0) await tell(stage, backdrop, "WARNING", ...new Set(warnings.splice(0)));
}

/** A pop-up with no menu, for the moments in which no key does anything. */
export function notice(backdrop: Backdrop, title: string, lines: readonly Span[]): Scene {
  return (canvas) => {
    popupOver(backdrop, canvas, { title, lines, minWidth: 24 });
    return [["Ctrl-C", "leave"]];
  };
}

export function rulesPage(game: Game): Page {
  return textPage(`${game.ui.title}: RULES`, game.ui.help);
}

/** Returns the page that `read` makes or, if its file is refused, one that says why. */
export function pageFromFile({ look }: Stage, title: string, read: () => Page): Page {
  try {
    return read();
  } catch (error) {
    const lines = [redacted(look, reasonOf(error)), "", "The file has been left as it is."];
    return textPage(title, lines);
  }
}

/** Shows `page` until it closes, or the player presses Esc. */
export async function showPage(stage: Stage, page: Page): Promise<void> {
  const opened = now();
  const age = (): number => now() - opened;
  while (true) {
    const event = await stage.next((canvas) => {
      page.draw(aboveFooter(canvas), age());
      return page.hints();
    }, opened + (page.wakeAt?.(age()) ?? Infinity));
    if (isInput(event) && keyOf(event) === "escape") return;
    if (page.handle(isInput(event) ? event : null, age()) === "close") return;
  }
}
